"""The Discord bot. `main` and `create_bot` are public; everything else in here is internal."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.client import GridBot

__all__ = ["create_bot", "main"]


# Both import late, so that `solve` and the layers below never load discord.py.
def create_bot(data_dir: Path) -> "GridBot":
    """A client that is ready to start, with its database in `data_dir`."""
    from bot.client import GridBot

    return GridBot(Path(data_dir))


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    from bot.cli import run_command

    return run_command(argv)
