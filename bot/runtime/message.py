"""A screen with its pictures drawn, ready to send as often as it takes."""

from dataclasses import dataclass
from io import BytesIO

import aiohttp
import discord

CONNECTION_ERRORS = (OSError, aiohttp.ClientError)
"""discord.py lets these through, and the request may or may not have landed."""


@dataclass(frozen=True)
class RenderedMessage:
    view: discord.ui.LayoutView
    uploads: list[tuple[str, str | None, bytes]]

    def files(self) -> list[discord.File]:
        """New for each attempt: a file that has been sent once would upload as empty."""
        return [
            discord.File(BytesIO(data), name, description=alt) for name, alt, data in self.uploads
        ]
