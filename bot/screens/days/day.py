"""One player's day: its result, kept or shared."""

from collections.abc import Sequence

from bot.locales import Localizer
from bot.play.days.day_result import DayResult
from bot.play.days.streaks import Streak
from bot.play.standings.summaries import BoardResult
from bot.screens.parts.components import Button, button, link
from bot.screens.parts.ids import Action
from bot.screens.parts.markup import duration, escaped_name, try_marks
from bot.screens.parts.screen import GREEN, PRIMARY, Screen, notice
from bot.screens.rounds import boards
from bot.storage.games.days import Day


def day_title(tr: Localizer, day: Day) -> str:
    return tr("daily-title", number=str(day.number))


def _mark(result: BoardResult) -> str:
    if result.round is None or result.round.is_open or result.round.void:
        return "⬜"
    if not result.round.points:
        return "🟥"
    return "🟩" if result.tries == 1 else "🟨"


def marks(results: Sequence[BoardResult]) -> str:
    """A square for each of a day's boards."""
    return "".join(map(_mark, results))


def streak_line(tr: Localizer, streak: Streak) -> str:
    """The streak, with the freeze that today earned or that yesterday spent."""
    line = tr("streak-now", days=streak.current)
    if streak.earned_today:
        return f"{line} · {tr('freeze-earned')}"
    return f"{line} · {tr('freeze-spent')}" if streak.spent_before_today else line


def result_lines(tr: Localizer, result: DayResult) -> list[str]:
    """A line for each game, then the total, the streak and the rank."""
    lines = []
    for board, round_, tries in result.rounds:
        parts = [try_marks(round_, tries, tries + round_.is_open) if round_ else "⬜"]
        if round_ and round_.counted_points:
            parts += [duration(round_.seconds)] * (round_.shown_at is not None) + [
                str(round_.points)
            ]
        elif round_ and round_.is_solved:
            parts.append(tr("unranked"))
        lines.append(f"{boards.game_title(tr, board.game)} {' · '.join(parts)}")
    rank = result.rank if result.day.is_open else None
    standing = [tr("rank-today", rank=rank.place, among=rank.among)] if rank else []
    return [*lines, _total(tr, result), *standing]


def _total(tr: Localizer, result: DayResult) -> str:
    total = f"**{tr('points', points=result.points)}**"
    streak = tr("streak-now", days=result.streak.current)
    return f"{total} · {streak}" if result.streak.current else total


def spoilers_button(tr: Localizer, day_id: int) -> Button:
    return button(tr("button-spoilers"), Action.SPOILERS, day_id, emoji="💬")


def day_result(tr: Localizer, result: DayResult) -> Screen:
    day, game = result.day, result.rounds[-1].board.game
    screen = Screen(GREEN).text(
        f"### {tr('day-result-title', date=tr.date(day.date))}",
        *result_lines(tr, result),
        f"-# {tr('day-result-next', ends_at=day.ends_at)}" if day.is_open else None,
    )
    share = button(tr("button-share"), Action.SHARE_DAY, day.id, 0, False, style=PRIMARY)
    has_spoilers = result.league.has_spoilers and result.is_complete and day.is_open
    screen.row(
        share if result.unshared else None, button(tr("button-copy"), Action.COPY_DAY, day.id)
    )
    screen.row(
        spoilers_button(tr, day.id) if has_spoilers else None,
        button(tr("button-notify"), Action.NOTIFY, emoji="🔔"),
    )
    return screen.row(
        button(tr("mode-ladder"), Action.LADDER, game, emoji="🪜"),
        button(tr("mode-practice"), Action.PRACTICE, game, "", emoji="🎯"),
    )


def _in_words(tr: Localizer, played: BoardResult) -> str:
    round_ = played.round
    if round_ is None or round_.is_open:
        return f"⬜ {tr('share-unfinished')}"
    if not round_.is_solved:
        how = tr("share-missed")
    elif not round_.counted_points:
        how = tr("unranked")
    elif round_.shown_at is not None:
        how = tr("share-timed", time=duration(round_.seconds))
    else:
        how = tr("share-solved", tries=played.tries)
    return f"{try_marks(round_, played.tries, 0)} {how}"


def _told(tr: Localizer, result: DayResult) -> list[str]:
    """The day for a reader who has never played. It gives no answer away."""
    solved = sum(bool(each.round and each.round.is_solved) for each in result.rounds)
    return [
        tr("share-summary", solved=solved, boards=len(result.rounds)),
        *(
            f"{boards.game_title(tr, each.board.game)} {_in_words(tr, each)}"
            for each in result.rounds
        ),
        _total(tr, result),
    ]


def shared(tr: Localizer, result: DayResult, name: str) -> Screen:
    """The public message."""
    heading = f"**{escaped_name(name)}** · {day_title(tr, result.day)}"
    screen = Screen(GREEN).text(heading, *_told(tr, result))
    return screen.row(button(tr("button-play-too"), Action.TODAY))


def to_copy(tr: Localizer, result: DayResult) -> str:
    return "\n".join([day_title(tr, result.day), *_told(tr, result)]).replace("**", "")


def joined_spoilers(tr: Localizer, url: str) -> Screen:
    return notice(tr("spoilers-joined"), link(tr("button-open-thread"), url), colour=GREEN)
