"""Every mode, by the name that its rounds are stored under."""

from typing import TypeAlias

from bot.play.modes.archive import Archive, ArchiveDetails
from bot.play.modes.custom import Custom, CustomCard
from bot.play.modes.daily import Daily, DailyDetails
from bot.play.modes.duel import DuelCard, DuelMode
from bot.play.modes.dungeon import Dungeon, DungeonDetails
from bot.play.modes.ladder import Ladder, LadderDetails
from bot.play.modes.practice import Practice, PracticeDetails
from bot.play.modes.race import RaceDetails, RaceMode
from bot.play.rounds.mode import Mode

ModeDetails: TypeAlias = (
    DailyDetails
    | ArchiveDetails
    | PracticeDetails
    | LadderDetails
    | DuelCard
    | CustomCard
    | RaceDetails
    | DungeonDetails
)
"""A union, so that mypy reports a mode that the play screen has no panel for."""

_ALL: list[Mode[ModeDetails]] = [
    Daily(),
    Archive(),
    Practice(),
    Ladder(),
    DuelMode(),
    Custom(),
    RaceMode(),
    Dungeon(),
]
MODES = {mode.name: mode for mode in _ALL}
