"""The health file, which the running bot writes and `doctor --health` reads."""

import json
import os
import time
from dataclasses import asdict, dataclass
from pathlib import Path

from bot.cli.failure import Failure

FILE_NAME = "health.json"
WRITE_SECONDS = 10
STALE_SECONDS = 6 * WRITE_SECONDS


@dataclass(frozen=True)
class Status:
    """How the running bot is: its shards by number, its scheduler and its backups."""

    shards: int
    down: list[int]
    long_down: list[int]
    scheduling: bool
    backup_failure: str | None = None
    instance: str | None = None
    """The name that the bot gives itself on the touch board's port, if it serves that."""

    @property
    def problem(self) -> str | None:
        """What is wrong. A shard that is briefly down is not, while the others carry on."""
        if len(self.down) == self.shards:
            return "The bot is running, but is not connected to Discord."
        if not self.scheduling:
            return "The bot is connected, but its scheduler is not running. See its log."
        if self.long_down:
            return f"Shards long down: {self.name(self.long_down)}. The rest work. See the log."
        return self.backup_failure

    def name(self, shard_ids: list[int]) -> str:
        return f"{', '.join(map(str, shard_ids))} (of {self.shards})"


def write(data_dir: Path, status: Status) -> None:
    partial = data_dir / f"{FILE_NAME}.partial"
    partial.write_text(json.dumps({"at": time.time(), **asdict(status)}))
    os.replace(partial, data_dir / FILE_NAME)


def _read(data_dir: Path) -> Status:
    try:
        fields = json.loads((data_dir / FILE_NAME).read_text())
        written_at = fields.pop("at")
        status = Status(**fields)
    except (OSError, ValueError, TypeError):
        raise Failure(f"No bot is running on {data_dir.resolve()}.", 1) from None
    if time.time() - written_at > STALE_SECONDS:
        raise Failure(f"The bot has given no sign of life for over {STALE_SECONDS} s.", 1)
    return status


def running_instance(data_dir: Path) -> str | None:
    """The name of the bot that serves the touch board from this folder, if one does."""
    try:
        return _read(data_dir).instance
    except Failure:
        return None


def check(data_dir: Path) -> str:
    """Say how the bot is. Raises `Failure` unless the file is recent and shows no problem."""
    status = _read(data_dir)
    if status.problem:
        raise Failure(status.problem, 1)
    connecting = f" Shards still connecting: {status.name(status.down)}." if status.down else ""
    return f"The gateway and the scheduler are alive.{connecting}"
