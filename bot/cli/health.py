"""The health file, which the running bot writes and `doctor --health` reads."""

import json
import os
import time
from pathlib import Path

from bot.cli.failure import Failure

FILE_NAME = "health.json"
WRITE_SECONDS = 10
STALE_SECONDS = 6 * WRITE_SECONDS


def write(data_dir: Path, online: bool, scheduling: bool) -> None:
    partial = data_dir / f"{FILE_NAME}.partial"
    partial.write_text(json.dumps({"at": time.time(), "online": online, "scheduling": scheduling}))
    os.replace(partial, data_dir / FILE_NAME)


def check(data_dir: Path) -> None:
    """Raise `Failure` unless the file is recent and says that all is well."""
    try:
        status = json.loads((data_dir / FILE_NAME).read_text())
    except (OSError, ValueError):
        raise Failure(f"No bot is running on {data_dir}.", 1) from None
    if time.time() - status["at"] > STALE_SECONDS:
        raise Failure(f"The bot has given no sign of life for over {STALE_SECONDS} s.", 1)
    if not status["online"]:
        raise Failure("The bot is running, but is not connected to Discord.", 1)
    if not status["scheduling"]:
        raise Failure("The bot is connected, but its scheduler is not running. See its log.", 1)
