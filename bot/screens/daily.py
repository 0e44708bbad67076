"""Today's boards, the scheduled post with its recap, and a closed day's solutions."""

from collections.abc import Sequence

from bot.locales import Words
from bot.play import scoring
from bot.play.bulletin import Bulletin, Recap
from bot.play.daily import Candidate, Offering
from bot.screens import boards, ids
from bot.screens.markup import plain, say
from bot.screens.screen import GOLD, PRIMARY, Audience, Screen, button, notice
from bot.storage.boards import Board
from bot.storage.days import Day
from bot.storage.standings import Standing
from solvers import GAMES

LONGEST_CARRIED_ANSWER = 40
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def play_id(board: Board) -> str:
    return ids.custom_id("play", board.id, board.game)


def _add_offering(screen: Screen, to: Audience, offering: Offering, solvers: int | None) -> Screen:
    words, day = to.words, offering.day
    stakes = {"level": words(f"level-{day.level}"), "points": scoring.points(day.level)}
    screen.text(
        f"## {words('daily-title', date=words.date(day.date))}",
        words("daily-stakes", **stakes, ends_at=day.ends_at),
    )
    for board in offering.boards:
        boards.add_board(screen.divider(), to, board.puzzle)
        teaser = words(f"{GAMES[board.game].rule(board.puzzle)}-teaser")
        play = button(words("button-play"), "play", board.id, board.game, style=PRIMARY)
        screen.section(f"**{boards.game_title(words, board.game)}**\n{teaser}", play)
    count = None if solvers is None else words("daily-solvers", solvers=solvers)
    return screen.text(count, f"-# {words('daily-footer')}")


def daily_post(to: Audience, offering: Offering) -> Screen:
    return _add_offering(Screen(), to, offering, None)


def scheduled_post(to: Audience, bulletin: Bulletin) -> Screen:
    screen, words = Screen(), to.words
    if role_id := bulletin.offering.league.ping_role_id:
        screen.text(f"<@&{role_id}>")
    if bulletin.recap:
        _add_recap(screen, words, bulletin.recap)
    if bulletin.podium:
        unnamed = bulletin.champions - len(bulletin.podium)
        screen.text(
            f"### {words('podium-title')}",
            *(_line(words, _MEDALS[row.rank], row) for row in bulletin.podium),
            words("recap-more-crowned", count=unnamed) if unnamed > 0 else None,
        ).divider()
    return _add_offering(screen, to, bulletin.offering, bulletin.solvers)


def _line(words: Words, mark: str, row: Standing) -> str:
    return f"{mark} **{plain(row.name)}** · {words('points', points=row.figures[0])}"


def _add_recap(screen: Screen, words: Words, recap: Recap) -> None:
    crowned = [row for row in recap.named if row.rank == 1]
    others = [f"{plain(row.name)} ({row.figures[0]:.0f})" for row in recap.named if row.rank > 1]
    more_crowned = recap.crowned - len(crowned)
    rest = recap.solvers - len(recap.named) - more_crowned
    facts = [words("recap-streak", days=recap.streak)] * (recap.streak > 0)
    if recap.tried_rounds:
        percent = round(100 * recap.solved_rounds / recap.tried_rounds)
        facts.append(words("recap-rate", percent=percent))
    screen.text(
        f"### {words('recap-title', date=words.date(recap.day.date))}",
        *(_line(words, "👑", row) for row in crowned),
        words("recap-more-crowned", count=more_crowned) if more_crowned else None,
        "✅ " + " · ".join(others) if others else None,
        words("recap-more", count=rest) if rest else None,
        None if recap.solvers else words("recap-nobody"),
        " · ".join(facts),
    )
    screen.row(button(words("button-solutions"), "solutions", recap.day.id, emoji="🔍")).divider()


def solutions(to: Audience, day: Day, day_boards: Sequence[Board]) -> Screen:
    words = to.words
    screen = Screen().text(f"### {words('solutions-title', date=words.date(day.date))}")
    for board in day_boards:
        boards.add_solution(screen, to, board.puzzle)
        answer = say(words, GAMES[board.game].solve(board.puzzle).note)
        explain = button(words("button-explain"), "study", board.id, emoji="🔍")
        screen.section(f"**{boards.game_title(words, board.game)}**\n{answer}", explain)
    return screen


def study(to: Audience, board: Board, tries: tuple[str, ...]) -> Screen:
    screen = Screen().text(f"### {boards.game_title(to.words, board.game, board.level)}")
    boards.add_explanation(screen, to, board.puzzle, tries)
    return screen.row(button(to.words("button-back"), "solutions-back", board.day_id))


def which_board(words: Words, typed: str, candidates: Sequence[Candidate]) -> Screen:
    day_turned = any(candidate.is_yesterdays for candidate in candidates)
    buttons = []
    for candidate in candidates:
        board, answer = candidate.board, candidate.answer or ""
        label = words(f"{board.game}-name")
        if day_turned:
            label = words(
                "which-yesterday" if candidate.is_yesterdays else "which-today", game=label
            )
        carried = answer if len(answer) <= LONGEST_CARRIED_ANSWER else ""
        buttons.append(button(label, "meant", board.id, board.game, carried, style=PRIMARY))
    return notice(
        words("which-day" if day_turned else "which-game", typed=plain(typed)),
        *buttons,
        colour=GOLD,
    )
