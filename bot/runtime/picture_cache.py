"""Keeps pictures on disk, so that an animation is drawn once however many boards are in play."""

import hashlib
import logging
import zlib
from collections import OrderedDict
from contextlib import suppress
from pathlib import Path

log = logging.getLogger(__name__)

MOST_BYTES = 200_000_000


class DiskCache:
    """A folder of files, of which the least recently used go first. One thread reads and writes.

    Any of it may be deleted or damaged at any time, which costs only the drawing.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._sizes: OrderedDict[str, int] = OrderedDict()
        with suppress(OSError):
            found = [(file.stat(), file.name) for file in folder.iterdir()]
            found.sort(key=lambda entry: entry[0].st_mtime)
            self._sizes.update((name, status.st_size) for status, name in found)
        self._total = sum(self._sizes.values())

    def __contains__(self, key: str) -> bool:
        return _name(key) in self._sizes

    def get(self, key: str) -> bytes | None:
        if (name := _name(key)) in self._sizes:
            self._sizes.move_to_end(name)
            with suppress(OSError):
                stored = (self._folder / name).read_bytes()
                # A power cut can leave a file empty or short.
                if stored[:4] == _checksum(data := stored[4:]):
                    return data
        return None

    def put(self, key: str, data: bytes) -> None:
        name, stored = _name(key), _checksum(data) + data
        self._total += len(stored) - self._sizes.pop(name, 0)
        self._sizes[name] = len(stored)
        try:
            while self._total > MOST_BYTES:
                oldest, size = self._sizes.popitem(last=False)
                self._total -= size
                (self._folder / oldest).unlink(missing_ok=True)
            self._folder.mkdir(mode=0o700, exist_ok=True)
            (self._folder / name).write_bytes(stored)
        except OSError as error:
            log.debug("A picture was not kept: %s", error)


def _name(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()[:32]


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)
