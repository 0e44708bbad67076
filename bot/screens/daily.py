"""Today's boards, the scheduled post with its recap, and a closed day's solutions."""

from collections.abc import Sequence

from bot.locales import Localizer
from bot.play import scoring
from bot.play.daily import Candidate, DayBoards
from bot.play.daily_post import DailyPost, Recap
from bot.screens import boards, ids
from bot.screens.ids import Action
from bot.screens.markup import plain, say
from bot.screens.screen import GOLD, PRIMARY, Audience, Screen, button, notice
from bot.storage.boards import Board
from bot.storage.days import Day
from bot.storage.standings import Standing
from solvers import GAMES

LONGEST_CARRIED_ANSWER = 40
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def play_id(board: Board) -> str:
    return ids.custom_id(Action.PLAY, board.id, board.game)


def _add_day_boards(
    screen: Screen, to: Audience, day_boards: DayBoards, solvers: int | None
) -> Screen:
    tr, day = to.tr, day_boards.day
    stakes = {"level": tr(f"level-{day.level}"), "points": scoring.points(day.level)}
    screen.text(
        f"## {tr('daily-title', date=tr.date(day.date))}",
        tr("daily-stakes", **stakes, ends_at=day.ends_at),
    )
    for board in day_boards.boards:
        boards.add_board(screen.divider(), to, board.puzzle)
        teaser = tr(f"{GAMES[board.game].rule(board.puzzle)}-teaser")
        play = button(tr("button-play"), Action.PLAY, board.id, board.game, style=PRIMARY)
        screen.section(f"**{boards.game_title(tr, board.game)}**\n{teaser}", play)
    count = None if solvers is None else tr("daily-solvers", solvers=solvers)
    return screen.text(count, f"-# {tr('daily-footer')}")


def todays_boards(to: Audience, day_boards: DayBoards) -> Screen:
    return _add_day_boards(Screen(), to, day_boards, None)


def scheduled_post(to: Audience, post: DailyPost) -> Screen:
    screen, tr = Screen(), to.tr
    if role_id := post.day_boards.league.ping_role_id:
        screen.text(f"<@&{role_id}>").ping(role_id=role_id)
    if post.recap:
        _add_recap(screen, tr, post.recap)
    if post.podium:
        unnamed = post.champions - len(post.podium)
        screen.text(
            f"### {tr('podium-title')}",
            *(_line(tr, _MEDALS[row.rank], row) for row in post.podium),
            tr("recap-more-crowned", count=unnamed) if unnamed > 0 else None,
        ).divider()
    return _add_day_boards(screen, to, post.day_boards, post.solvers)


def _line(tr: Localizer, mark: str, row: Standing) -> str:
    return f"{mark} **{plain(row.name)}** · {tr('points', points=row.figures[0])}"


def _add_recap(screen: Screen, tr: Localizer, recap: Recap) -> None:
    crowned = [row for row in recap.named if row.rank == 1]
    others = [f"{plain(row.name)} ({row.figures[0]:.0f})" for row in recap.named if row.rank > 1]
    more_crowned = recap.crowned - len(crowned)
    rest = recap.solvers - len(recap.named) - more_crowned
    facts = [tr("recap-streak", days=recap.streak)] * (recap.streak > 0)
    if recap.tried_rounds:
        percent = round(100 * recap.solved_rounds / recap.tried_rounds)
        facts.append(tr("recap-rate", percent=percent))
    screen.text(
        f"### {tr('recap-title', date=tr.date(recap.day.date))}",
        *(_line(tr, "👑", row) for row in crowned),
        tr("recap-more-crowned", count=more_crowned) if more_crowned else None,
        "✅ " + " · ".join(others) if others else None,
        tr("recap-more", count=rest) if rest else None,
        None if recap.solvers else tr("recap-nobody"),
        " · ".join(facts),
    )
    screen.row(button(tr("button-solutions"), Action.SOLUTIONS, recap.day.id, emoji="🔍")).divider()


def solutions(to: Audience, day: Day, day_boards: Sequence[Board]) -> Screen:
    tr = to.tr
    screen = Screen().text(f"### {tr('solutions-title', date=tr.date(day.date))}")
    for board in day_boards:
        boards.add_solution(screen, to, board.puzzle)
        answer = say(tr, GAMES[board.game].solve(board.puzzle).note)
        explain = button(tr("button-explain"), Action.STUDY, board.id, emoji="🔍")
        screen.section(f"**{boards.game_title(tr, board.game)}**\n{answer}", explain)
    return screen


def study(to: Audience, board: Board, tries: tuple[str, ...]) -> Screen:
    screen = Screen().text(f"### {boards.game_title(to.tr, board.game, board.level)}")
    boards.add_explanation(screen, to, board.puzzle, tries)
    return screen.row(button(to.tr("button-back"), Action.SOLUTIONS_BACK, board.day_id))


def which_board(tr: Localizer, typed: str, candidates: Sequence[Candidate]) -> Screen:
    day_turned = any(candidate.is_yesterdays for candidate in candidates)
    buttons = []
    for candidate in candidates:
        board, answer = candidate.board, candidate.answer or ""
        label = tr(f"{board.game}-name")
        if day_turned:
            label = tr("which-yesterday" if candidate.is_yesterdays else "which-today", game=label)
        carried = answer if len(answer) <= LONGEST_CARRIED_ANSWER else ""
        buttons.append(button(label, Action.MEANT, board.id, board.game, carried, style=PRIMARY))
    return notice(
        tr("which-day" if day_turned else "which-game", typed=plain(typed)),
        *buttons,
        colour=GOLD,
    )
