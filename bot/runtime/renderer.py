"""Draws screens' pictures on one thread, and keeps those that many players will need."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from zlib import crc32

import rendering
from bot.runtime.message import RenderedMessage, Upload
from bot.runtime.picture_cache import DiskCache
from bot.screens.components import make_ids_unique
from bot.screens.screen import Picture, Screen
from bot.storage.database import Database
from solvers import GAMES, Level

CACHE_BYTES = 3_000_000
MOST_AHEAD = 1000
BUSY_QUEUE_LENGTH = 5
"""Past this many waiting transactions and pictures, a picture's fallback is drawn instead."""


class Renderer:
    """Turns screens into messages: draws their pictures on one thread, and caches common ones."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._thread = ThreadPoolExecutor(1, "drawing")
        self._cache: OrderedDict[object, bytes] = OrderedDict()
        self._cache_bytes = self._waiting = 0
        self._disk = DiskCache(db.path.with_name("cache"))
        self._ahead: deque[Picture] = deque(maxlen=MOST_AHEAD)
        self._is_drawing_ahead = False
        self.is_needed: Callable[[], bool] = lambda: False
        """Whether work is about to come that drawing ahead would slow."""
        self._version = _drawing_version()

    async def render(self, source: Screen | Callable[[], Screen]) -> RenderedMessage:
        """Draw a screen's pictures. A function that builds the screen runs off the loop too."""
        if isinstance(source, Screen) and not source.pictures:
            screen, uploads = self._draw(source)
        else:
            self._waiting += 1
            try:
                screen, uploads = await asyncio.get_running_loop().run_in_executor(
                    self._thread, self._draw, source
                )
            finally:
                self._waiting -= 1
        self._draw_ahead(screen.upcoming)
        components = screen.components()
        make_ids_unique(components)
        return RenderedMessage(components, screen.content, screen.mentions, uploads)

    def _draw_ahead(self, pictures: list[Picture]) -> None:
        """Have these drawn and kept when nothing else is waiting."""
        self._ahead.extend(each for each in pictures if self._disk_key(each) not in self._disk)
        is_busy = self._waiting or self._db.waiting or self._is_drawing_ahead or self.is_needed()
        if self._ahead and not is_busy:
            self._is_drawing_ahead = True
            asyncio.get_running_loop().run_in_executor(
                self._thread, self.keep, self._ahead.popleft()
            ).add_done_callback(self._drew_ahead)

    def keep(self, picture: Picture) -> None:
        """Draw a picture for the disk, on this thread, unless it is there."""
        if self._disk_key(picture) not in self._disk:
            self._drawn(picture)

    def _drew_ahead(self, drawing: asyncio.Future[None]) -> None:
        self._is_drawing_ahead = False
        drawing.result()
        self._draw_ahead([])

    def _draw(self, source: Screen | Callable[[], Screen]) -> tuple[Screen, list[Upload]]:
        screen = source if isinstance(source, Screen) else source()
        is_busy, uploads = self._waiting + self._db.waiting > BUSY_QUEUE_LENGTH, []
        for picture in list(screen.pictures):
            data = self._cached(picture)
            if data is None and picture.fallback and is_busy:
                screen.upcoming += [picture] * picture.is_kept
                screen.swap(picture, picture := picture.fallback)
                data = self._cached(picture)
            uploads.append(Upload(picture.name, picture.alt, data or self._drawn(picture)))
        return screen, uploads + [
            Upload(name, None, data) for name, data in screen.documents.items()
        ]

    def _cached(self, picture: Picture) -> bytes | None:
        if picture.is_kept:
            return self._disk.get(self._disk_key(picture))
        if (data := self._cache.get(picture.key)) is not None:
            self._cache.move_to_end(picture.key)
        return data

    def _disk_key(self, picture: Picture) -> str:
        return f"{self._version} {picture.draw.__name__} {picture.arguments}"

    def _drawn(self, picture: Picture) -> bytes:
        data = picture.draw(*picture.arguments)
        if picture.is_kept:
            self._disk.put(self._disk_key(picture), data)
        elif picture.is_common:
            self._cache[picture.key] = data
            self._cache_bytes += len(data)
            while self._cache_bytes > CACHE_BYTES:
                self._cache_bytes -= len(self._cache.popitem(last=False)[1])
        return data

    def close(self) -> None:
        self._ahead.clear()
        self._thread.shutdown()


def _drawing_version() -> int:
    """A checksum of the code that draws, so that an upgrade sends no picture in the old look."""
    sources = sorted(Path(rendering.__file__).parent.glob("*.py"))
    return crc32(b"".join(source.read_bytes() for source in sources))


def warm_up() -> None:
    """Draw the usual sprites now, rather than while the first players wait."""
    for game in GAMES.values():
        for level in Level:
            for seed in range(1 if game.is_logic else 4):
                rendering.animate_solution(game.generate(level, seed))
