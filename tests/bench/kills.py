"""`kill -9`, many times over."""

import asyncio
import shutil
import tempfile
from dataclasses import asdict

from tests.bench.report import note, target
from tests.wire import crashes

KILLS_A_DATABASE = 100
AT_ONCE = 3
NEW_PLAY = ("saves", "medals", "stars", "lessons")


async def kills(folder, count=1000, least_seen=1000):
    """Each database gets a run of kills with a seed of its own. One that fails is kept."""
    turns = asyncio.Semaphore(AT_ONCE)

    async def run(seed, share):
        async with turns:
            outcome = None
            try:
                outcome = await crashes.run(folder / str(seed), share, seed)
            finally:
                if outcome is None or outcome.faults:
                    kept = tempfile.mkdtemp(prefix=f"daily-grid-kills-{seed}-")
                    shutil.copytree(folder / str(seed), kept, dirs_exist_ok=True)
                    note(f"seed {seed} failed, and its database is in {kept}: {outcome}")
            return outcome

    shares = [min(KILLS_A_DATABASE, count - done) for done in range(0, count, KILLS_A_DATABASE)]
    outcomes = await asyncio.gather(*(run(*each) for each in enumerate(shares, 1)))
    total = {name: sum(getattr(each, name) for each in outcomes) for name in asdict(outcomes[0])}
    # A kill cuts some work off, so these are minimums.
    least = {
        "verdicts_seen": least_seen,
        "marks_seen": least_seen,
        **{f"{kind}_seen": least_seen // 10 for kind in NEW_PLAY if least_seen >= 10},
        "bulk_jobs_cut": max(1, count // 10),
    }
    work = {name: (min(total[name], due), due) for name, due in least.items()}
    work["databases with no fault"] = (sum(not each.faults for each in outcomes), len(outcomes))
    target(f"{count:,} kills", True, total, work=work)
