"""Sends and reads a message's components as JSON."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import discord
from discord.components import _component_factory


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


class _LazyComponents(Sequence[Any]):
    """A message's components, which become discord.py's objects only if they are looked at."""

    def __init__(self, data: list[Any]) -> None:
        self.data = data

    @cached_property
    def _parsed(self) -> list[Any]:
        return [part for part in map(_component_factory, self.data) if part is not None]

    def __getitem__(self, index: Any) -> Any:
        return self._parsed[index]

    def __len__(self) -> int:
        return len(self._parsed)


def _keep_components(message: Any, data: list[Any]) -> None:
    message.components = _LazyComponents(data)


# A tap's message comes twice, with the tap and with the reply, and its components are seldom read.
discord.Message._handle_components = _keep_components  # type: ignore[method-assign, assignment]


def components_of(message: discord.Message | None) -> list[dict[str, Any]]:
    """A message's components as Discord sent them."""
    components: Any = message and message.components
    return [] if components is None else list(components.data)
