"""Draws screens' pictures on one thread, and keeps those that many players will need."""

import asyncio
import logging
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from cachetools import LRUCache

import rendering
from bot.runtime.message import RenderedMessage, Upload
from bot.screens.parts.components import make_ids_unique
from bot.screens.parts.screen import Picture, Screen
from bot.storage.engine.database import Database
from solvers import GAMES, Level

log = logging.getLogger(__name__)

CACHE_BYTES = 12_000_000
RECENT_BYTES = 2_000_000
"""Pictures of one player's progress have a cache of their own, so they push out no common one."""
BUSY_QUEUE_LENGTH = 2
"""Past this many waiting transactions and pictures, or in a rush, a fallback is drawn instead."""

T = TypeVar("T")


class Renderer:
    """Turns screens into messages: draws their pictures on one thread, and caches common ones."""

    def __init__(self, db: Database) -> None:
        self._db, self._waiting = db, 0
        self._thread = ThreadPoolExecutor(1, "drawing")
        self._cache = LRUCache[Hashable, bytes](CACHE_BYTES, getsizeof=len)
        self._recent = LRUCache[Hashable, bytes](RECENT_BYTES, getsizeof=len)

    async def render(
        self, source: Screen | Callable[[], Screen], *, can_omit_pictures: bool = False
    ) -> RenderedMessage:
        """Draw a screen's pictures. A function that builds the screen runs off the loop too.

        `can_omit_pictures` is for public messages, whose edits must be able to take a name out even
        if a picture cannot be drawn.
        """
        if isinstance(source, Screen) and not source.pictures:
            screen, uploads = self._draw(source, can_omit_pictures)
        else:
            screen, uploads = await self.on_thread(lambda: self._draw(source, can_omit_pictures))
        components = screen.components()
        make_ids_unique(components)
        return RenderedMessage(components, screen.content, screen.mentions, uploads)

    async def on_thread(self, work: Callable[[], T]) -> T:
        """Run work that draws or solves a board, so that the event loop does not wait for it."""
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        finally:
            self._waiting -= 1

    def _draw(
        self, source: Screen | Callable[[], Screen], can_omit_pictures: bool
    ) -> tuple[Screen, list[Upload]]:
        screen = source if isinstance(source, Screen) else source()
        is_busy = self._db.is_rush() or self._waiting + self._db.waiting > BUSY_QUEUE_LENGTH
        uploads = []
        for picture in list(screen.pictures):
            if is_busy and picture.fallback and picture.key not in self._cache:
                screen.swap(picture, picture := picture.fallback)
            try:
                uploads.append(Upload(picture.name, picture.alt, self._bytes_of(picture)))
            except Exception:
                if not can_omit_pictures:
                    raise
                log.exception("%s could not be drawn, and is left out.", picture.name)
                screen.omit(picture)
        documents = [Upload(name, None, data) for name, data in screen.documents.items()]
        return screen, uploads + documents

    def _bytes_of(self, picture: Picture) -> bytes:
        cache = self._cache if picture.is_common else self._recent
        if (data := cache.get(picture.key)) is None:
            data = picture.drawn()
            if len(data) <= cache.maxsize:
                cache[picture.key] = data
        return data

    def close(self) -> None:
        self._thread.shutdown()


def warm_up() -> None:
    """Draw the usual sprites now, rather than while the first players wait."""
    for game in GAMES.values():
        # A logic game's levels look alike, and its harder boards are slow to make.
        for level in [Level.EASY] if game.is_logic else Level:
            rendering.animate_solution(game.generate(level, 0))
