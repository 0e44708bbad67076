"""Messages and input errors as data. The bot translates them into text."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Note:
    """A message for the player: a translation key and the values to fill in."""

    code: str
    facts: Mapping[str, int | str] = field(default_factory=dict)


class InputError(ValueError):
    """Input that cannot be used. Its `note` tells the person why."""

    def __init__(self, code: str, /, **facts: int | str) -> None:
        super().__init__(f"{code} {facts}" if facts else code)
        self.note = Note(code, facts)
