"""`python -m tests.bench [--short] [NAME ...]`: each figure beside its baseline, from one run.

`--short` shrinks the benchmarks, to check that they work. Its figures mean little, so it fails only
for a crash or for work that was not done.
"""

import asyncio
import compileall
import gc
import inspect
import os
import platform
import sys
import tempfile
import time
from pathlib import Path

from tests.bench import (
    code,
    course,
    dungeon,
    kills,
    load,
    local,
    logic,
    memory,
    operations,
    page,
    plans,
    port,
    puzzles,
    races,
    report,
    spares,
    steps,
    upgrade,
)

BENCHMARKS = {
    "puzzles": puzzles.puzzles,
    "logic": logic.logic,
    "plans": plans.plans,
    "problems": course.problems,
    "spares": spares.spares,
    "drawing": local.drawing,
    "solve": local.solve,
    "pairs": local.pairs,
    "readers": local.readers,
    "leaderboard": local.leaderboard,
    "answers": load.answers,
    "animated": load.animated,
    "rate": load.top_rate,
    "steps": steps.steps,
    "taps": load.taps,
    "burst": load.burst,
    "page": page.page,
    "saves": port.saves,
    "flood": port.flood,
    "posts": load.posts,
    "race": races.race,
    "races": races.races,
    "dungeon": dungeon.dungeon_month,
    "code": code.code,
    "memory": memory.memory,
    "operations": operations.operations,
    "upgrade": upgrade.upgrade,
    "kills": kills.kills,
}
SHORT = {
    "puzzles": {"count": 5},
    "logic": {"count": 2},
    "plans": {"count": 2, "changes": 20},
    "problems": {"numbers": (1, 2, 4), "size": 1, "sample_seconds": 0.1, "most_ratio": 1},
    "spares": {"each": 1, "rate": 5},
    "drawing": {"count": 1},
    "solve": {"runs": 1},
    "pairs": {"side": 12},
    "readers": {"size": 200_000},
    "leaderboard": {"players": 200},
    "answers": {"seconds": 1, "rate": 20, "servers": 12},
    "animated": {"seconds": 1, "servers": 12},
    "rate": {"seconds": 1, "low": 4, "high": 16, "halvings": 1, "servers": 3},
    "steps": {"members": 3, "days": 2},
    "taps": {"seconds": 3, "rate": 10, "servers": 3},
    "burst": {"count": 20, "servers": 3},
    "page": {"count": 5, "games": ("paths",), "tapped": ("fog",)},
    "saves": {"seconds": 2, "rate": 20, "players": 10, "servers": 3},
    "flood": {"seconds": 1, "rate": 50, "answer_rate": 10, "servers": 3},
    "posts": {"servers": 24, "lead": 8},
    "race": {"racers": 3, "seconds_a_board": 1},
    "races": {"count": 1, "servers": 12, "seconds": 20, "start_up": 18},
    "dungeon": {"sizes": (5,), "days": 7, "small_runs": 1, "made_each": 2},
    "code": {"members": 10, "seconds": 2},
    "memory": {"allowances": {6: 75}, "interactions": 140},
    "operations": {"scale": 0.005},
    "upgrade": {"scale": 0.005},
    # Only every fourth kill waits for a mark, and every seventh has a bulk job planted.
    "kills": {"count": 8, "least_seen": 1},
}
"""Small sizes and low rates, so that a slow machine still does all the work."""


def main(arguments):
    is_short = "--short" in arguments
    names = [name for name in arguments if name != "--short"] or list(BENCHMARKS)
    if unknown := set(names) - set(BENCHMARKS):
        return f"No such benchmark: {', '.join(unknown)}. There are: {', '.join(BENCHMARKS)}."
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    # As after an install. Otherwise each start of the bot would compile its source again.
    for package in ("bot", "rendering", "solvers"):
        compileall.compile_dir(package, quiet=1)
    for name in names:
        print(f"\n== {name}", flush=True)
        # The last benchmark's garbage can take seconds to collect, and this one would time that.
        gc.collect()
        start = time.perf_counter()
        with tempfile.TemporaryDirectory() as folder:
            running = BENCHMARKS[name](Path(folder), **(SHORT[name] if is_short else {}))
            if inspect.iscoroutine(running):
                asyncio.run(running)
        report.note(f"{name} ran for {time.perf_counter() - start:.0f} s")
    if report.not_done:
        return f"\nWork not done: {'; '.join(report.not_done)}"
    if report.missed and not is_short:
        return f"\nMissed: {'; '.join(report.missed)}"
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
