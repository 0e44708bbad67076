"""A screen with its pictures drawn, ready to send as often as it takes."""

import asyncio
from concurrent.futures import Executor
from dataclasses import dataclass
from io import BytesIO

import aiohttp
import discord

from bot.screens.screen import Screen

CONNECTION_ERRORS = (OSError, aiohttp.ClientError)
"""discord.py lets these through, and the request may or may not have landed."""


@dataclass(frozen=True)
class Parcel:
    view: discord.ui.LayoutView
    uploads: list[tuple[str, str | None, bytes]]

    def files(self) -> list[discord.File]:
        """New for each attempt: a file that has been sent once would upload as empty."""
        return [
            discord.File(BytesIO(data), name, description=alt) for name, alt, data in self.uploads
        ]


async def pack(screen: Screen, drawing: Executor) -> Parcel:
    def draw() -> list[tuple[str, str | None, bytes]]:
        return [(picture.name, picture.alt, picture.render()) for picture in screen.pictures]

    loop = asyncio.get_running_loop()
    uploads = await loop.run_in_executor(drawing, draw) if screen.pictures else []
    uploads += [(name, None, data) for name, data in screen.documents.items()]
    return Parcel(screen.view(), uploads)
