"""Every mode, by the name that its rounds are stored under."""

from typing import TypeAlias

from bot.play.archive import Archive, ArchiveDetails
from bot.play.custom import Custom, CustomCard
from bot.play.daily import Daily, DailyDetails
from bot.play.duel import DuelCard, DuelMode
from bot.play.ladder import Ladder, LadderDetails
from bot.play.mode import Mode
from bot.play.practice import Practice, PracticeDetails

ModeDetails: TypeAlias = (
    DailyDetails | ArchiveDetails | PracticeDetails | LadderDetails | DuelCard | CustomCard
)
"""A union, so that mypy reports a mode that the play screen has no panel for."""

_ALL: list[Mode[ModeDetails]] = [Daily(), Archive(), Practice(), Ladder(), DuelMode(), Custom()]
MODES = {mode.name: mode for mode in _ALL}
