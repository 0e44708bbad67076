"""The sentences about the dungeon that several screens show, the touch board among them."""

from collections.abc import Sequence

from bot.locales import Localizer
from bot.play.modes.dungeon import MOST_MOVES, MOVES_A_SOLVE, DungeonDetails
from bot.screens.parts.markup import plain_list, say, short_name
from bot.storage.games.floors import Find, Floor, Helper
from solvers import Note

ENEMY, FLOOR = "👾", "▫️"


def title(tr: Localizer, floor: Floor) -> str:
    return tr("dungeon-title", depth=floor.depth)


def standing(tr: Localizer, details: DungeonDetails) -> str:
    """Whether the floor has its star, and the server's record."""
    star = tr("dungeon-has-star" if details.floor.has_star else "dungeon-lost-star")
    return " · ".join([star, *[tr("dungeon-record", depth=details.record)] * bool(details.record)])


def rules(tr: Localizer) -> str:
    return tr("dungeon-rules", earned=MOVES_A_SOLVE, most=MOST_MOVES)


def outcome(tr: Localizer, notice: Note | None) -> str | None:
    """What came of the member's call."""
    if notice is None:
        return None
    free = notice.facts.get("free")
    return f"{say(tr, notice)} {tr('dungeon-free', count=free)}" if free else say(tr, notice)


def status(tr: Localizer, details: DungeonDetails) -> str:
    """The member's moves, or else why the floor takes no more."""
    floor = details.floor
    if floor.is_cleared:
        return tr("dungeon-cleared", depth=floor.depth, star=int(floor.has_star))
    if details.is_of_past_week:
        return tr("dungeon-new-week")
    return tr("dungeon-moves", moves=details.moves, earned=MOVES_A_SOLVE)


def cell_of(find: Find) -> str:
    cell = find.call.removeprefix("-")
    return f"{ENEMY if cell == find.call else FLOOR}\u00a0{cell}"


def latest(tr: Localizer, finds: Sequence[Find]) -> str | None:
    if not finds:
        return None
    return tr("dungeon-latest", cell=cell_of(finds[-1]), name=short_name(finds[-1].name))


def by_member(tr: Localizer, finds: Sequence[Find]) -> list[str]:
    """A line for each member who found a cell, the busiest first."""
    own: dict[int, list[Find]] = {}
    for find in finds:
        own.setdefault(find.player_id, []).append(find)
    return [
        f"**{short_name(each[0].name)}** {' '.join(map(cell_of, each))}"
        for each in sorted(own.values(), key=len, reverse=True)
    ] or [tr("dungeon-no-finds")]


def helpers(tr: Localizer, all_helpers: Sequence[Helper], most: int) -> str:
    names = [short_name(each.name) for each in all_helpers[:most]]
    return plain_list(tr, names, len(all_helpers) - most)
