"""Settings from the environment or `.env`, and the lock on the data folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values
from filelock import FileLock, Timeout

from bot.cli.failure import Failure
from bot.storage.database import FILE_NAME
from solvers import InputError
from solvers.reading.text import decode

LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")


@dataclass(frozen=True)
class Settings:
    """The operator's settings."""

    data_dir: Path
    log_level: str
    token: str = field(repr=False)

    @property
    def database(self) -> Path:
        return self.data_dir / FILE_NAME

    def check_token(self) -> None:
        if not self.token:
            raise Failure(
                "DISCORD_TOKEN is not set. Copy .env.example to .env and paste the bot's token in."
            )
        if not (self.token.isascii() and self.token.isprintable()) or " " in self.token:
            raise Failure("DISCORD_TOKEN holds a space or a stray character. Copy it again.")

    def check_log_level(self) -> None:
        if self.log_level not in LOG_LEVELS:
            raise Failure(f"DAILY_GRID_LOG_LEVEL must be one of {', '.join(LOG_LEVELS)}.")


def load() -> Settings:
    """Read the settings. The environment overrides a `.env` in the working folder."""
    file = Path(".env")
    try:
        text = decode(file.read_bytes()) if file.is_file() else ""
    except InputError:
        raise Failure(".env is not a text file. Save it as UTF-8.") from None
    saved = dotenv_values(stream=StringIO(text))

    def value(name: str, default: str = "") -> str:
        return (os.environ.get(name) or saved.get(name) or "").strip() or default

    return Settings(
        Path(os.path.expanduser(value("DAILY_GRID_DATA", "data"))),
        value("DAILY_GRID_LOG_LEVEL", "INFO").upper(),
        value("DISCORD_TOKEN").removeprefix("Bot "),
    )


@contextmanager
def lock_data_dir(data_dir: Path) -> Iterator[None]:
    """Hold the data folder's lock, which the system frees however the process ends."""
    lock = FileLock(data_dir / "daily-grid.lock", timeout=0, mode=0o600)
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise Failure(f"A bot is already running on {data_dir}. Stop it first.") from None
    except OSError as error:
        raise Failure(
            f"Cannot write in {data_dir}: {error.strerror}. "
            "Set DAILY_GRID_DATA to a folder that this user may write in."
        ) from None
    try:
        yield
    finally:
        lock.release()
