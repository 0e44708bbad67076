"""Today's boards, and a closed day's solutions."""

from collections.abc import Sequence

from bot.locales import Localizer
from bot.play.modes.daily import Candidate, DayBoards
from bot.play.rounds import scoring
from bot.play.standings.summaries import BoardOutcome
from bot.screens.games import CONTROLS
from bot.screens.parts import ids
from bot.screens.parts.components import button
from bot.screens.parts.ids import Action
from bot.screens.parts.markup import code_block, escaped, say
from bot.screens.parts.screen import GOLD, PRIMARY, Audience, Screen, notice
from bot.screens.rounds import boards
from bot.storage.games.boards import Board
from bot.storage.games.days import Day
from solvers import GAMES

LONGEST_CARRIED_ANSWER = 60


def play_id(board: Board) -> str:
    return ids.custom_id(Action.PLAY, board.id, board.game)


def add_day_boards(
    screen: Screen,
    to: Audience,
    day_boards: DayBoards,
    logic_line: str | None = None,
    footer: Sequence[str] = (),
) -> Screen:
    """The heading, the boards and their buttons. The live post's lines take the teasers' room."""
    tr, day = to.tr, day_boards.day
    stakes = {"level": tr(f"level-{day.level}"), "points": scoring.points(day.level)}
    screen.text(
        f"### {tr('daily-title', date=tr.date(day.date))}",
        f"-# {tr('daily-stakes', **stakes, ends_at=day.ends_at)}",
    )
    plays = []
    for board in day_boards.boards:
        game, title = GAMES[board.game], f"**{boards.game_title(tr, board.game)}**"
        if board.id in day_boards.finished:
            title += " ✅" if day_boards.finished[board.id] else " ❌"
        teaser = tr(f"{game.rule(board.puzzle)}-teaser")
        if game.is_logic:
            cover = tr("daily-timed" if day.clock else "daily-covered")
            screen.text(f"{title} · {cover}", f"-# {logic_line or teaser}")
        else:
            text = title if footer else f"{title}\n-# {teaser}"
            if to.can_attach:
                screen.section(text, boards.board_picture(tr, board.puzzle))
            else:
                boards.add_board(screen.text(text), to, board.puzzle)
        emoji = CONTROLS[game.id].emoji
        plays.append(
            button(tr("button-play"), Action.PLAY, board.id, game.id, emoji=emoji, style=PRIMARY)
        )
    return screen.text(*footer or [f"-# {tr('daily-footer')}"]).row_below(*plays)


def todays_boards(to: Audience, day_boards: DayBoards) -> Screen:
    screen = add_day_boards(Screen(), to, day_boards)
    if len(day_boards.finished) == len(day_boards.day.games.split()):
        label = to.tr("button-day-result")
        screen.row_below(button(label, Action.DAY_RESULT, day_boards.day.id, emoji="🏁"))
    return screen


def solutions(to: Audience, day: Day, outcomes: Sequence[BoardOutcome]) -> Screen:
    tr = to.tr
    screen = Screen().text(f"### {tr('solutions-title', date=tr.date(day.date))}")
    for told in outcomes:
        board, game = told.board, GAMES[told.board.game]
        screen.text(f"**{boards.game_title(tr, board.game)}**")
        boards.add_solution(screen, to, board.puzzle)
        answer = say(tr, game.solve(board.puzzle).note)
        if told.miss:
            why = say(tr, game.judge(board.puzzle, told.miss.answer).note)
            answer += f"\n{tr('solutions-miss', count=told.miss.players)} {why}"
        explain = button(tr("button-explain"), Action.STUDY, board.id, emoji="🔍")
        screen.section(answer, explain)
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
    question = tr("which-day" if day_turned else "which-game", typed=escaped(typed))
    if any(len(each.answer or "") > LONGEST_CARRIED_ANSWER for each in candidates):
        # It would not fit a button's id, so the handler reads it back from the message.
        question = (
            f"{tr('which-day' if day_turned else 'which-game', typed='…')}\n{code_block(typed)}"
        )
    return notice(question, *buttons, colour=GOLD)
