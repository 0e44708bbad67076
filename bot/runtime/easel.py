"""Draws screens' pictures on one thread, and keeps those that many players will need."""

import asyncio
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor

import rendering
from bot.runtime.parcel import Parcel
from bot.screens.screen import Picture, Screen
from bot.storage.database import Database
from solvers import GAMES, Level

KEPT_BYTES = 3_000_000
RUSH = 5
"""With this many transactions and pictures waiting, no verdict waits for an animation."""


class Easel:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._thread = ThreadPoolExecutor(1, "drawing")
        self._kept: OrderedDict[object, bytes] = OrderedDict()
        self._kept_bytes = self._waiting = 0

    async def pack(self, screen: Screen) -> Parcel:
        is_rush = self._waiting + self._db.waiting >= RUSH
        for picture in list(screen.pictures):
            if picture.stand_in and is_rush and picture.key not in self._kept:
                screen.swap(picture, picture.stand_in)
        uploads = [(p.name, p.alt, await self._drawn(p)) for p in screen.pictures]
        documents = [(name, None, data) for name, data in screen.documents.items()]
        return Parcel(screen.view(), [*uploads, *documents])

    async def _drawn(self, picture: Picture) -> bytes:
        if (data := self._kept.get(picture.key)) is not None:
            self._kept.move_to_end(picture.key)
            return data
        self._waiting += 1
        try:
            loop = asyncio.get_running_loop()
            data = await loop.run_in_executor(self._thread, picture.draw, *picture.arguments)
        finally:
            self._waiting -= 1
        if picture.is_common and picture.key not in self._kept:
            self._kept[picture.key] = data
            self._kept_bytes += len(data)
            while self._kept_bytes > KEPT_BYTES:
                self._kept_bytes -= len(self._kept.popitem(last=False)[1])
        return data

    def close(self) -> None:
        self._thread.shutdown()


def warm_up() -> None:
    """Draw the usual sprites now, rather than while the first players wait."""
    for game in GAMES.values():
        for level in Level:
            for seed in range(4):
                rendering.animate_solution(game.generate(level, seed))
