"""Today's boards, the scheduled post with its recap, and a closed day's solutions."""

from collections.abc import Sequence

from bot.locales import Localizer
from bot.play import scoring
from bot.play.daily import Candidate, DayBoards
from bot.play.daily_post import DailyPost, Recap
from bot.screens import boards, ids
from bot.screens.games import CONTROLS
from bot.screens.ids import Action
from bot.screens.markup import plain, say, short_name
from bot.screens.screen import GOLD, PRIMARY, Audience, Screen, button, notice
from bot.storage.boards import Board
from bot.storage.days import Day
from solvers import GAMES

LONGEST_CARRIED_ANSWER = 60
MOST_NAMED = 3
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def play_id(board: Board) -> str:
    return ids.custom_id(Action.PLAY, board.id, board.game)


def _add_day_boards(
    screen: Screen, to: Audience, day_boards: DayBoards, solvers: int | None
) -> Screen:
    tr, day = to.tr, day_boards.day
    stakes = {"level": tr(f"level-{day.level}"), "points": scoring.points(day.level)}
    screen.text(
        f"### {tr('daily-title', date=tr.date(day.date))}",
        f"-# {tr('daily-stakes', **stakes, ends_at=day.ends_at)}",
    )
    plays = []
    for board in day_boards.boards:
        game, title = GAMES[board.game], f"**{boards.game_title(tr, board.game)}**"
        if game.is_logic:
            title += f" · {tr('daily-timed' if day.clock else 'daily-covered')}"
        text = f"{title}\n-# {tr(f'{game.rule(board.puzzle)}-teaser')}"
        if game.is_logic:
            screen.text(text)
        elif to.can_attach:
            screen.section(text, boards.board_picture(tr, board.puzzle))
        else:
            boards.add_board(screen.text(text), to, board.puzzle)
        emoji = CONTROLS[game.id].emoji
        plays.append(
            button(tr("button-play"), Action.PLAY, board.id, game.id, emoji=emoji, style=PRIMARY)
        )
    count = None if solvers is None else tr("daily-solvers", solvers=solvers)
    return screen.text(count, f"-# {tr('daily-footer')}").row_below(*plays)


def todays_boards(to: Audience, day_boards: DayBoards) -> Screen:
    return _add_day_boards(Screen(), to, day_boards, None)


def scheduled_post(to: Audience, post: DailyPost) -> Screen:
    screen, tr = Screen(), to.tr
    if role_id := post.day_boards.league.ping_role_id:
        screen.text(f"<@&{role_id}>").ping(role_id=role_id)
    if post.recap:
        screen.text(*_recap(tr, post.recap, is_brief=bool(post.podium)))
    if post.podium:
        named = post.podium[:MOST_NAMED]
        medals = [f"{_MEDALS[row.rank]} {short_name(row.name)}" for row in named]
        if (unnamed := post.champions - len(named)) > 0:
            medals.append(tr("and-more", count=unnamed))
        screen.text(f"{tr('podium-title')} {' '.join(medals)}")
    if post.recap:
        screen.row(button(tr("button-solutions"), Action.SOLUTIONS, post.recap.day.id, emoji="🔍"))
    if post.recap or post.podium:
        screen.divider()
    return _add_day_boards(screen, to, post.day_boards, post.solvers)


def _recap(tr: Localizer, recap: Recap, *, is_brief: bool) -> list[str]:
    """Yesterday in a few lines. With `is_brief`, only the winners are named."""
    crowned = [row for row in recap.named if row.rank == 1][: 1 if is_brief else 2]
    others = [] if is_brief else [row for row in recap.named if row.rank > 1][:MOST_NAMED]
    winners = [f"**{short_name(row.name)}**" for row in crowned]
    if recap.crowned > len(crowned):
        winners.append(tr("and-more", count=recap.crowned - len(crowned)))
    if crowned:
        lead = f"👑 {' '.join(winners)} · {tr('points', points=crowned[0].figures[0])}"
    else:
        lead = tr("recap-solvers", count=recap.solvers)
    rest = [f"{short_name(row.name)} ({row.figures[0]:.0f})" for row in others]
    if crowned and not is_brief and (unnamed := recap.solvers - recap.crowned - len(others)):
        rest.append(tr("and-more", count=unnamed))
    facts = [tr("recap-streak", days=recap.streak)] * (recap.streak > 0)
    if recap.tried_rounds:
        facts.append(
            tr("recap-rate", percent=round(100 * recap.solved_rounds / recap.tried_rounds))
        )
    small = ["✅ " + " · ".join(rest)] * bool(rest) + [" · ".join(facts)] * bool(facts)
    return [f"{tr('recap-title')} {lead}", *(f"-# {line}" for line in small)]


def solutions(to: Audience, day: Day, day_boards: Sequence[Board]) -> Screen:
    tr = to.tr
    screen = Screen().text(f"### {tr('solutions-title', date=tr.date(day.date))}")
    for board in day_boards:
        boards.add_solution(screen, to, board.puzzle)
        answer = say(tr, GAMES[board.game].solve(board.puzzle).note)
        explain = button(tr("button-explain"), Action.STUDY, board.id, emoji="🔍")
        screen.section(f"**{boards.game_title(tr, board.game)}**\n{answer}", explain)
    return screen


def study(to: Audience, board: Board, tries: tuple[str, ...], page: int) -> Screen:
    screen = Screen().text(f"### {boards.game_title(to.tr, board.game, board.level)}")
    boards.add_explanation(
        screen, to, board.puzzle, tries, page, lambda other: (Action.STUDY, board.id, other)
    )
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
