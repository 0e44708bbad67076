"""Makes boards. A slow one is made in a process of its own, so that it holds up no player.

On a thread it would share Python's one lock with every reply.
"""

import subprocess
import sys
from pathlib import Path

import solvers
from solvers import FOG, GAMES, Level, Puzzle, Size


def is_slow(level: Level, size: Size | int) -> bool:
    return size is not Size.COMPACT and level is not Level.EASY


def make(game: str, level: Level, size: Size | int, seed: int) -> Puzzle:
    return (make_apart if is_slow(level, size) else make_here)(game, level, size, seed)


def make_apart(game: str, level: Level, size: Size | int, seed: int) -> Puzzle:
    """Make a logic board in a child process. The seed is secret, so it goes by a pipe."""
    child = subprocess.run(
        [sys.executable, "-m", __name__],
        input=f"{game} {level} {size} {seed}",
        cwd=Path(solvers.__file__).parents[1],
        stdout=subprocess.PIPE,
        # Ctrl+C is for the bot, which then lets the child finish.
        start_new_session=True,
        text=True,
        check=True,
    )
    return Puzzle(game, tuple(child.stdout.split()))


def make_here(game: str, level: Level, size: Size | int, seed: int) -> Puzzle:
    """Make a board on this thread. A game with one size need not take a size at all."""
    if isinstance(size, int):
        return FOG.generate_of_side(level, seed, size)
    if GAMES[game].has_sizes:
        return GAMES[game].generate(level, seed, size)
    return GAMES[game].generate(level, seed)


if __name__ == "__main__":
    words = input().split()
    asked_size = int(words[2]) if words[2].isdigit() else Size(words[2])
    print(*make_here(words[0], Level(words[1]), asked_size, int(words[3])).rows)
