"""What a game has to say, as data. The bot's catalogues turn it into words."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Note:
    code: str
    facts: Mapping[str, int | str] = field(default_factory=dict)


class InputError(ValueError):
    """Something that a person gave cannot be used; `note` names the cause."""

    def __init__(self, code: str, /, **facts: int | str) -> None:
        super().__init__(f"{code} {facts}" if facts else code)
        self.note = Note(code, facts)
