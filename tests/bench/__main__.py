"""`python -m tests.bench [--short] [NAME ...]`: each figure beside its baseline, from one run.

`--short` shrinks the long benchmarks. It checks that they work; its figures mean little.
"""

import asyncio
import inspect
import os
import platform
import sys
import tempfile
from pathlib import Path

from tests.bench import (
    dungeon,
    kills,
    load,
    local,
    logic,
    memory,
    operations,
    page,
    port,
    puzzles,
    races,
    report,
    spares,
    upgrade,
)

BENCHMARKS = {
    "puzzles": puzzles.puzzles,
    "logic": logic.logic,
    "spares": spares.spares,
    "drawing": local.drawing,
    "solve": local.solve,
    "pairs": local.pairs,
    "readers": local.readers,
    "leaderboard": local.leaderboard,
    "answers": load.answers,
    "taps": load.taps,
    "burst": load.burst,
    "page": page.page,
    "saves": port.saves,
    "flood": port.flood,
    "posts": load.posts,
    "race": races.race,
    "races": races.races,
    "dungeon": dungeon.dungeon_month,
    "memory": memory.memory,
    "operations": operations.operations,
    "upgrade": upgrade.upgrade,
    "kills": kills.kills,
}
SHORT = {
    "puzzles": {"count": 50},
    "logic": {"count": 20},
    "spares": {"each": 1},
    "drawing": {"count": 5},
    "solve": {"runs": 1},
    "leaderboard": {"players": 200},
    "answers": {"seconds": 2},
    "taps": {"seconds": 3},
    "page": {"count": 20},
    "saves": {"seconds": 4},
    "flood": {"seconds": 2},
    "pairs": {"side": 12},
    "operations": {"scale": 0.02},
    "upgrade": {"scale": 0.02},
    "posts": {"servers": 200, "lead": 15},
    "memory": {"allowances": {20: 60}, "interactions": 500},
    "kills": {"count": 3},
    "race": {"racers": 10, "seconds_a_board": 2},
    "races": {"count": 3, "servers": 60, "seconds": 40},
    "dungeon": {"sizes": (5,), "days": 7, "small_runs": 1},
}

if __name__ == "__main__":
    sizes = SHORT if "--short" in sys.argv else {}
    names = [name for name in sys.argv[1:] if name != "--short"] or list(BENCHMARKS)
    if unknown := set(names) - set(BENCHMARKS):
        sys.exit(f"No such benchmark: {', '.join(unknown)}. There are: {', '.join(BENCHMARKS)}.")
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    for name in names:
        print(f"\n== {name}", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            running = BENCHMARKS[name](Path(folder), **sizes.get(name, {}))
            if inspect.iscoroutine(running):
                asyncio.run(running)
    sys.exit(f"\nMissed: {'; '.join(report.missed)}" if report.missed else 0)
