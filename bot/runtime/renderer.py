"""Draws screens' pictures on one thread, and keeps those that many players will need."""

import asyncio
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor

import rendering
from bot.runtime.message import RenderedMessage
from bot.screens.screen import Picture, Screen
from bot.storage.database import Database
from solvers import GAMES, Level

CACHE_BYTES = 3_000_000
BUSY_QUEUE_LENGTH = 5
"""With this many transactions and pictures waiting, a picture's fallback is drawn instead."""


class Renderer:
    """Turns screens into messages: draws their pictures on one thread, and caches common ones."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._thread = ThreadPoolExecutor(1, "drawing")
        self._cache: OrderedDict[object, bytes] = OrderedDict()
        self._cache_bytes = self._waiting = 0

    async def render(self, screen: Screen) -> RenderedMessage:
        is_busy = self._waiting + self._db.waiting >= BUSY_QUEUE_LENGTH
        for picture in list(screen.pictures):
            if picture.fallback and is_busy and picture.key not in self._cache:
                screen.swap(picture, picture.fallback)
        uploads = [(p.name, p.alt, await self._drawn(p)) for p in screen.pictures]
        documents = [(name, None, data) for name, data in screen.documents.items()]
        return RenderedMessage(
            screen.view(), screen.content, screen.mentions, [*uploads, *documents]
        )

    async def _drawn(self, picture: Picture) -> bytes:
        if (data := self._cache.get(picture.key)) is not None:
            self._cache.move_to_end(picture.key)
            return data
        self._waiting += 1
        try:
            loop = asyncio.get_running_loop()
            data = await loop.run_in_executor(self._thread, picture.draw, *picture.arguments)
        finally:
            self._waiting -= 1
        if picture.is_common and picture.key not in self._cache:
            self._cache[picture.key] = data
            self._cache_bytes += len(data)
            while self._cache_bytes > CACHE_BYTES:
                self._cache_bytes -= len(self._cache.popitem(last=False)[1])
        return data

    def close(self) -> None:
        self._thread.shutdown()


def warm_up() -> None:
    """Draw the usual sprites now, rather than while the first players wait."""
    for game in GAMES.values():
        for level in Level:
            for seed in range(4):
                rendering.animate_solution(game.generate(level, seed))
