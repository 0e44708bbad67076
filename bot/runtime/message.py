"""A screen with its pictures drawn, ready to send as often as it takes."""

import json
from dataclasses import dataclass
from io import BytesIO
from typing import Any, NamedTuple

import aiohttp
import discord

from bot.runtime.discord_internals.messages import JsonView
from bot.screens.parts.components import Item

CONNECTION_ERRORS = (OSError, aiohttp.ClientError, json.JSONDecodeError, UnicodeDecodeError)
"""Errors that discord.py lets through. After one, the request may or may not have landed.

The last two come from a response that was cut off.
"""
REQUEST_ERRORS = (discord.HTTPException, discord.RateLimited, *CONNECTION_ERRORS)
"""Every way in which a request to Discord can fail."""


class Upload(NamedTuple):
    """A file to attach."""

    name: str
    alt: str | None
    data: bytes


@dataclass(frozen=True)
class RenderedMessage:
    """Everything that a send or an edit of one message needs."""

    components: list[Item]
    content: str | None
    mentions: discord.AllowedMentions
    uploads: list[Upload]

    def _view(self) -> JsonView:
        return JsonView(self.components, is_v2=self.content is None)

    def _files(self) -> list[discord.File]:
        """New files for each attempt: one that has been sent once would upload as empty."""
        return [
            discord.File(BytesIO(data), name, description=alt) for name, alt, data in self.uploads
        ]

    def for_send(self) -> dict[str, Any]:
        """The arguments of a send."""
        content = {} if self.content is None else {"content": self.content}
        return {
            **content,
            "view": self._view(),
            "files": self._files(),
            "allowed_mentions": self.mentions,
        }

    def for_edit(self) -> dict[str, Any]:
        """The arguments of an edit, which replaces the content, files and mentions too."""
        return {
            "content": self.content,
            "view": self._view(),
            "attachments": self._files(),
            "allowed_mentions": self.mentions,
        }
