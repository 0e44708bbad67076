"""One player's day: the cover of a timed board, and the day's result."""

from bot.locales import Localizer
from bot.play import scoring
from bot.play.daily import Cover, DayResult
from bot.play.streaks import Streak
from bot.screens import boards, help
from bot.screens.ids import Action
from bot.screens.markup import clock, try_marks
from bot.screens.screen import GREEN, PRIMARY, SUCCESS, Audience, Screen, button
from solvers import GAMES


def cover(to: Audience, covered: Cover, *, typed: bool = False) -> Screen:
    """The rules and a worked example, to read before the clock starts."""
    tr, game, level = to.tr, GAMES[covered.game], covered.day.level
    screen = Screen().text(f"⚠️ {tr('cover-first')}" if typed else None)
    screen.text(f"**{boards.game_title(tr, game.id, level)}**", boards.rule(tr, game.example))
    boards.add_solution(screen, to, game.example, "never")
    screen.text(f"-# {tr(f'{game.id}-help-example')}", tr("cover-clock"))
    start = button(
        tr("button-start"), Action.START, covered.board_id, game.id, emoji="⏱️", style=SUCCESS
    )
    return screen.row(
        start, button(tr("button-rules"), Action.COVER_RULES, covered.board_id, game.id)
    )


def cover_rules(to: Audience, board_id: int, game: str) -> Screen:
    screen = Screen()
    help.add_rules(screen, to, GAMES[game].example)
    return screen.row(button(to.tr("button-back"), Action.NEXT, board_id, game))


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
        parts = [try_marks(round_, tries, scoring.TRIES) if round_ else "⬜" * scoring.TRIES]
        if round_ and round_.points:
            parts += [clock(round_.seconds)] * (round_.shown_at is not None) + [str(round_.points)]
        lines.append(f"{boards.game_title(tr, board.game)} {' · '.join(parts)}")
    total = f"**{tr('points', points=result.points)}**"
    streak = tr("streak-now", days=result.streak.current)
    return [*lines, f"{total} · {streak}" if result.streak.current else total]


def day_result(tr: Localizer, result: DayResult) -> Screen:
    day, game = result.day, result.rounds[-1].board.game
    screen = Screen(GREEN).text(
        f"### {tr('day-result-title', date=tr.date(day.date))}",
        *result_lines(tr, result),
        f"-# {tr('day-result-next', ends_at=day.ends_at)}" if day.is_open else None,
    )
    return screen.row(
        button(tr("mode-ladder"), Action.LADDER, game, emoji="🪜", style=PRIMARY),
        button(tr("mode-practice"), Action.PRACTICE, game, "", emoji="🎯"),
    )
