"""`python -m tests.bench [NAME ...]`: each figure beside its baseline, from the same run."""

import asyncio
import inspect
import os
import platform
import sys
import tempfile
from pathlib import Path

from tests.bench import load, local, puzzles, report

BENCHMARKS = {
    "puzzles": puzzles.puzzles,
    "drawing": local.drawing,
    "solve": local.solve,
    "readers": local.readers,
    "leaderboard": local.leaderboard,
    "answers": load.answers,
    "burst": load.burst,
    "posts": load.posts,
    "memory": load.memory,
    "kills": load.kills,
}

if __name__ == "__main__":
    names = sys.argv[1:] or list(BENCHMARKS)
    if unknown := set(names) - set(BENCHMARKS):
        sys.exit(f"No such benchmark: {', '.join(unknown)}. There are: {', '.join(BENCHMARKS)}.")
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    for name in names:
        print(f"\n== {name}", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            if inspect.iscoroutine(running := BENCHMARKS[name](Path(folder))):
                asyncio.run(running)
    sys.exit(f"\nMissed: {'; '.join(report.missed)}" if report.missed else 0)
