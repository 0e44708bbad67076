"""Settings from the environment or `.env`, and the lock on the data folder."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path
from urllib.parse import urlsplit

from dotenv import dotenv_values
from filelock import FileLock, Timeout

from bot.cli.failure import Failure
from bot.storage.database import FILE_NAME
from solvers import InputError
from solvers.reading.text import decode

LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
_QUOTES = ('""', "''", "“”", "‘’")
_WRAPPERS = (*_QUOTES, "<>", "``")
_QUOTED_FOLDER = re.compile(
    r"""^([ \t]*(?:export[ \t]+)?DAILY_GRID_DATA[ \t]*=[ \t]*)(["'])(.*?)\2(?=[ \t]*(?:#|\r?$))""",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Settings:
    """The operator's settings."""

    data_dir: Path
    log_level: str
    token: str = field(repr=False)
    heartbeat_url: str = field(default="", repr=False)

    @property
    def database(self) -> Path:
        return self.data_dir / FILE_NAME

    def check_token(self) -> None:
        if not self.token:
            raise Failure(
                "DISCORD_TOKEN is not set. Copy .env.example to .env and paste the bot's token in."
            )
        stray = set(self.token) & set(" " + "".join(_WRAPPERS))
        if stray or not (self.token.isascii() and self.token.isprintable()):
            raise Failure("DISCORD_TOKEN holds a space or a stray character. Copy it again.")

    def check_log_level(self) -> None:
        if self.log_level not in LOG_LEVELS:
            raise Failure(f"DAILY_GRID_LOG_LEVEL must be one of {', '.join(LOG_LEVELS)}.")

    def check_heartbeat_url(self) -> None:
        if self.heartbeat_url and not _is_web_address(self.heartbeat_url):
            raise Failure(
                "DAILY_GRID_HEARTBEAT_URL must be one address that starts with https:// or "
                "http://. No heartbeat is sent until it is."
            )


def _is_web_address(text: str) -> bool:
    try:
        parts = urlsplit(text)
        reachable = bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    return reachable and parts.scheme in ("http", "https") and len(text.split()) == 1


def _unwrap(text: str, pairs: tuple[str, ...]) -> str:
    """The text without the pairs around it. Panels and `docker --env-file` leave quotes in."""
    text = text.strip()
    while len(text) > 1 and text[0] + text[-1] in pairs:
        text = text[1:-1].strip()
    return text


def _keep_backslashes(line: re.Match[str]) -> str:
    r"""Escape a quoted Windows path, in which dotenv would read `\new` as a line break.

    A path whose backslashes are all doubled is escaped already.
    """
    start, quote, path = line.groups()
    if "\\" in path.replace("\\\\", ""):
        path = path.replace("\\", "\\\\")
    return f"{start}{quote}{path}{quote}"


def load() -> Settings:
    """Read the settings. The environment overrides a `.env` in the working folder."""
    file = Path(".env")
    try:
        text = decode(file.read_bytes()) if file.is_file() else ""
    except InputError:
        raise Failure(".env is not a text file. Save it as UTF-8.") from None
    saved = dotenv_values(stream=StringIO(_QUOTED_FOLDER.sub(_keep_backslashes, text)))

    def value(name: str, pairs: tuple[str, ...] = _WRAPPERS) -> str:
        return _unwrap(os.environ.get(name) or saved.get(name) or "", pairs)

    return Settings(
        Path(os.path.expanduser(value("DAILY_GRID_DATA", _QUOTES) or "data")),
        value("DAILY_GRID_LOG_LEVEL").upper() or "INFO",
        _unwrap(value("DISCORD_TOKEN").removeprefix("Bot "), _WRAPPERS),
        value("DAILY_GRID_HEARTBEAT_URL"),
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
