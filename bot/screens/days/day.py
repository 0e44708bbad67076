"""One player's day: its result, kept or shared."""

from bot.locales import Localizer
from bot.play.days.day_result import DayResult
from bot.play.days.streaks import Streak
from bot.play.standings.summaries import Rank
from bot.screens.parts.components import Button, button, link
from bot.screens.parts.ids import Action
from bot.screens.parts.markup import duration, escaped_name, try_marks
from bot.screens.parts.screen import GREEN, PRIMARY, Screen, notice
from bot.screens.rounds import boards


def streak_line(tr: Localizer, streak: Streak) -> str:
    """The streak, with the freeze that today earned or that yesterday spent."""
    line = tr("streak-now", days=streak.current)
    if streak.earned_today:
        return f"{line} · {tr('freeze-earned')}"
    return f"{line} · {tr('freeze-spent')}" if streak.spent_before_today else line


def result_lines(tr: Localizer, result: DayResult) -> list[str]:
    """A line for each game, then the total and the streak. They give no answer away."""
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
    total = f"**{tr('points', points=result.points)}**"
    streak = tr("streak-now", days=result.streak.current)
    return [*lines, f"{total} · {streak}" if result.streak.current else total]


def rank_line(tr: Localizer, rank: Rank) -> str:
    return tr("rank-today", rank=rank.place, among=rank.among)


def spoilers_button(tr: Localizer, day_id: int) -> Button:
    return button(tr("button-spoilers"), Action.SPOILERS, day_id, emoji="💬")


def day_result(tr: Localizer, result: DayResult) -> Screen:
    day, game = result.day, result.rounds[-1].board.game
    screen = Screen(GREEN).text(
        f"### {tr('day-result-title', date=tr.date(day.date))}",
        *result_lines(tr, result),
        rank_line(tr, result.rank) if result.rank and day.is_open else None,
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


def shared(tr: Localizer, result: DayResult, name: str) -> Screen:
    """The public message."""
    heading = f"**{escaped_name(name)}** · {tr.date(result.day.date)}"
    text = "\n".join([heading, *result_lines(tr, result)])
    return Screen(GREEN).section(text, button(tr("button-play"), Action.TODAY))


def to_copy(tr: Localizer, result: DayResult) -> str:
    heading = tr("daily-title", date=tr.date(result.day.date))
    return "\n".join([heading, *result_lines(tr, result)]).replace("**", "")


def joined_spoilers(tr: Localizer, url: str) -> Screen:
    return notice(tr("spoilers-joined"), link(tr("button-open-thread"), url), colour=GREEN)
