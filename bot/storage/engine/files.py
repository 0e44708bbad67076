"""Creating and replacing files in the data folder, and on whatever medium holds a backup."""

import os
import sys
from contextlib import suppress
from pathlib import Path


def make_private(path: Path) -> None:
    """Create the file if need be, readable by its owner alone where the medium allows that."""
    if not path.exists():
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
    # Network shares and memory sticks have no permissions to set.
    with suppress(OSError):
        path.chmod(0o600)


def give_to_owner_of(model: Path, path: Path) -> None:
    """When run as root, give a new file to the owner of `model`, so that the bot can open it."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = model.stat()
        with suppress(OSError):
            os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


def move_into_place(source: Path, target: Path) -> None:
    """Rename a file once it is on the disk, so that a power cut leaves no short target."""
    with source.open("r+b") as file:
        os.fsync(file.fileno())
    os.replace(source, target)
