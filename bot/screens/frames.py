"""What each mode says and offers around the one play screen."""

from dataclasses import dataclass, field
from functools import singledispatch

from bot.locales import Words
from bot.play.archive import ArchiveContext
from bot.play.custom import CustomCard
from bot.play.daily import DailyContext
from bot.play.duel import DuelCard
from bot.play.ladder import LIVES, LadderContext
from bot.play.practice import PracticeContext
from bot.play.referee import RoundState
from bot.screens.duel import outcome
from bot.screens.games import CONTROLS
from bot.screens.markup import clock, plain
from bot.screens.screen import PRIMARY, SUCCESS, Button, button
from solvers import GAMES


@dataclass(frozen=True)
class Frame:
    name: str
    """The mode and its occasion, fit for a shared result."""
    lines: list[str] = field(default_factory=list)
    buttons: list[Button] = field(default_factory=list)
    headline: str | None = None
    """Replaces the usual one for a finished round."""
    result: str | None = None
    """Replaces the usual row of tries in a shared result."""
    invitation: Button | None = None
    """Lets a reader of the shared result have a go."""


def frame_of(words: Words, state: RoundState) -> Frame:
    return _frame(state.context, words, state)


@singledispatch
def _frame(context: object, words: Words, state: RoundState) -> Frame:
    raise TypeError(f"no frame for {context!r}")


def _practice_button(words: Words, game: str) -> Button:
    return button(words("mode-practice"), "practice", game, "", emoji="🎯")


@_frame.register
def _daily(context: DailyContext, words: Words, state: RoundState) -> Frame:
    day, round_, board = context.day, state.round, state.board
    lines, buttons = [], []
    if day.state == "closed":
        if not round_.points:
            lines.append(words("day-closed"))
        buttons.append(button(words("button-today"), "today", style=PRIMARY))
    elif round_.is_open:
        lines.append(f"-# {words('day-closes', ends_at=day.ends_at)}")
    else:
        if not state.revealed:
            lines.append(words("solution-waits", ends_at=day.ends_at))
        if context.streak:
            lines.append(words("streak-now", days=context.streak.current))
        for other in context.unfinished:
            label = words("button-play-game", game=words(f"{other.game}-name"))
            emoji = CONTROLS[other.game].emoji
            buttons.append(button(label, "play", other.id, other.game, emoji=emoji, style=PRIMARY))
        if not buttons:
            buttons.append(
                button(words("mode-ladder"), "ladder", board.game, emoji="🪜", style=PRIMARY)
            )
            buttons.append(_practice_button(words, board.game))
    play = button(words("button-play"), "play", board.id, board.game)
    return Frame(f"{words('mode-daily')} · {words.date(day.date)}", lines, buttons, invitation=play)


@_frame.register
def _archive(context: ArchiveContext, words: Words, state: RoundState) -> Frame:
    name = f"{words('mode-archive')} · {words.date(context.day.date, with_year=True)}"
    today = button(words("button-today"), "today")
    if state.round.is_open:
        return Frame(name, [f"-# {words('day-closed')}"], [today])
    onward = button(words("button-next"), "archive", state.board.game, style=PRIMARY)
    return Frame(name, buttons=[onward, today])


@_frame.register
def _practice(context: PracticeContext, words: Words, state: RoundState) -> Frame:
    board, name = state.board, words("mode-practice")
    if state.round.is_open:
        return Frame(name)
    lines = []
    if context.next_level not in (None, board.level):
        lines.append(words("practice-level-moves", level=words(f"level-{context.next_level}")))
    level = "" if context.next_level else board.level
    onward = button(words("button-next"), "practice-next", board.game, level, style=PRIMARY)
    return Frame(name, lines, [onward], invitation=_practice_button(words, board.game))


@_frame.register
def _ladder(context: LadderContext, words: Words, state: RoundState) -> Frame:
    run, round_, top = context.run, state.round, GAMES[context.run.game].rungs
    rungs = ("🟩" * run.cleared + "🟨" * (not run.ended)).ljust(top, "⬜")
    progress = f"{rungs}  {'❤️' * run.lives}{'🖤' * (LIVES - run.lives)}"
    name = f"{words('mode-ladder')} · {words('ladder-rung', rung=round_.rung, top=top)}"
    if round_.is_open:
        return Frame(name, [progress, f"-# {words('ladder-stakes')}"])
    if not run.ended:
        key = "ladder-dare" if round_.is_solved else "ladder-life-lost"
        buttons = [
            button(words("button-continue"), "climb", round_.id, True, style=SUCCESS),
            button(words("button-stop"), "climb", round_.id, False),
        ]
        return Frame(name, [progress, words(key, lives=run.lives)], buttons)
    summary = words("ladder-summary", rung=run.cleared, top=top, time=clock(run.seconds))
    lines = [progress, summary]
    if record := context.record:
        rung, seconds = record.figures
        lines.append(words("ladder-record", rung=rung, time=clock(seconds), rank=record.rank))
    return Frame(
        words("mode-ladder"),
        lines,
        [button(words("button-climb-again"), "ladder", run.game, emoji="🪜", style=PRIMARY)],
        headline=words("ladder-cleared" if run.cleared == top else "ladder-over"),
        result=f"{progress}\n{summary}",
        invitation=button(words("button-play"), "ladder", run.game),
    )


@_frame.register
def _duel(context: DuelCard, words: Words, state: RoundState) -> Frame:
    sides = (context.challenger, context.opponent)
    rival = next(side for side in sides if side.id != state.round.player_id)
    name = words("duel-against", name=plain(rival.name))
    if state.round.is_open:
        return Frame(name, [words("duel-clock", started_at=state.round.started_at)])
    if context.duel.is_live:
        waiting = words("duel-waiting", name=plain(rival.name), ends_at=context.duel.deadline)
        refresh = button(words("button-refresh"), "tap", state.round.id, False, "", "")
        return Frame(name, [waiting], [refresh, _practice_button(words, state.board.game)])
    rematch = button(words("button-rematch"), "rematch", context.duel.id, emoji="⚔️", style=PRIMARY)
    return Frame(name, [outcome(words, context)], [rematch])


@_frame.register
def _custom(context: CustomCard, words: Words, state: RoundState) -> Frame:
    board, round_ = state.board, state.round
    name = words("custom-by", name=plain(context.author))
    if round_.state != "shown":
        onward = [] if round_.is_open else [_practice_button(words, board.game)]
        return Frame(
            name, [], onward, invitation=button(words("button-play"), "custom-play", board.id)
        )
    if context.post:
        return Frame(name, headline=words("custom-posted"))
    buttons = [button(words("button-post"), "custom-post", round_.id, emoji="📣", style=SUCCESS)]
    for variant in GAMES[board.game].variants:
        if variant != board.variant:
            label = words(f"{board.game}-variant-{variant or 'usual'}")
            buttons.append(button(label, "custom-variant", round_.id, variant))
    return Frame(name, [words("custom-preview-note")], buttons, words("custom-preview"))
