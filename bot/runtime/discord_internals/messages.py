"""Sends and reads a message's components as JSON."""

from typing import Any

import discord


class JsonView(discord.ui.LayoutView):
    """Components that are JSON already. Sends and edits ask a view for nothing else.

    It is stopped from the start, so discord.py stores nothing.
    """

    def __init__(self, components: list[dict[str, Any]], *, is_v2: bool) -> None:
        super().__init__(timeout=None)
        self._json, self._is_v2 = components, is_v2
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._json

    def has_components_v2(self) -> bool:
        return self._is_v2


def components_of(message: discord.Message) -> list[dict[str, Any]]:
    """A message's components as JSON."""
    return [dict(component.to_dict()) for component in message.components]
