"""Heights, labels and trips to Discord, measured in the demo at a small phone's size.

Run as a module, this is the demo with a fixed date and fixed boards, so that every run measures
the same screens. `pytest -s` prints the measurements.
"""

import asyncio
import re
import sys
from collections import Counter
from datetime import UTC, datetime, timedelta
from functools import cache, partial
from itertools import count, islice, pairwise
from random import Random
from typing import NamedTuple
from unittest.mock import patch

import discord
import pytest
from playwright.sync_api import expect

from bot.cli import run_command
from bot.demo import server, simulator
from bot.demo.crowd import wrong_answers
from bot.play.actor import Actor
from bot.play.days import lineup
from bot.play.dealing import making, sizes
from bot.play.members import admin
from bot.play.modes import daily
from bot.play.rounds import referee
from bot.runtime.interactions.context import Context, Defer
from bot.schedule import stocking
from bot.screens.games import CONTROLS
from bot.screens.games.controls import Pane, ViewState
from bot.screens.games.paths import ARROWS
from bot.screens.parts.screen import notice
from bot.screens.rounds.cover import cover
from bot.screens.rounds.play import play_screen
from solvers import GAMES, Level, Size
from solvers.grid import named_cell
from solvers.paths import tracing
from tests.browser import CHROMIUM, PHONE, demo_page

pytestmark = [
    pytest.mark.skipif(CHROMIUM is None, reason="there is no Chromium on PATH"),
    pytest.mark.xdist_group("browser"),
]

FRIDAY = datetime(2026, 9, 25, 9, tzinfo=UTC)
SEED = 1
BATCHES = [*((level, Size.COMPACT) for level in Level), (Level.HARD, Size.FULL)]
"""What each `/screens` sends. The full boards are always the largest ones."""
FOG_LEVEL = Level.EXPERT if lineup.logic_game(FRIDAY.date() + timedelta(2)) == "fog" else Level.HARD
MOVES = {(0, 1): "L", (1, 1): "D", (1, 0): "U"}
_leagues = count(1)


@cache
def board(game, level, size=Size.COMPACT):
    return GAMES[game].generate(Level.EXPERT if size is Size.FULL else level, SEED, size)


def games_of(size):
    return lineup.logic_games() if size is Size.FULL else list(GAMES)


def stages(game, level):
    """The screens that `/screens` sends for a game, in order. Hints come after the misses."""
    panes = ["hint offer", "more"] * (level is Level.EXPERT)
    return ["cover"] * GAMES[game].is_logic + ["fresh", *panes, "two misses", "hint 1", "hint 2"]


async def _screens_of(ctx, game, level, size):
    """Play a daily board in a league of its own, and yield the screen of each stage."""
    # "45 seconds ago" is the longest that the clock reads.
    actor = Actor(next(_leagues), ctx.actor.player_id, "Player", ctx.actor.now - 45)

    async def do(operation, *args, **kwargs):
        return await ctx.bot.db.run(operation, actor, *args, **kwargs)

    await do(admin.configure, level=level)
    with (
        patch.object(lineup, "games_on", lambda *_: [game]),
        patch.object(sizes, "of_league", lambda *_: size),
    ):
        (dealt,) = (await do(daily.todays_boards)).boards
    if covered := await do(daily.cover_of, dealt.id, game):
        yield cover(ctx.audience, covered, ctx.board_url(covered))
    state = await do(referee.open_round, daily.open_board, dealt.id, game)
    screen = partial(play_screen, ctx.audience, board_url=ctx.board_url(state))
    yield screen(state)
    for pane in (Pane.HINT, Pane.MORE) * (level is Level.EXPERT):
        yield screen(state, ViewState(state.round.id, pane=pane))
    for miss in islice(wrong_answers(dealt.puzzle, Random(SEED)), 2):
        state = await do(referee.answer, state.round.id, miss)
    yield screen(state)
    for number in (1, 2):
        state = await do(referee.hint, state.round.id, number)
        assert state.round.is_open and (len(state.tries), state.round.hints) == (2, number)
        yield screen(state)


class RiggedBot(server.DemoBot):
    """The demo's bot with `/screens`, which spares the browser some two hundred presses."""

    async def setup_hook(self):
        @self.tree.command(description="Send a level's screens", auto_locale_strings=False)
        async def screens(interaction: discord.Interaction, batch: str):
            level, size = batch.split()
            ctx = Context(self, interaction)
            await ctx.begin(Defer.PRIVATE)
            await ctx.show(notice(batch))
            for game in games_of(Size(size)):
                async for screen in _screens_of(ctx, game, Level(level), Size(size)):
                    await ctx.followup(screen)

        await super().setup_hook()


def run_rigged_demo():
    use_real_clock = simulator.use_real_clock
    for level, size in BATCHES:
        for game in games_of(size):
            board(game, level, size)

    def start_on_friday(env):
        use_real_clock(env)
        simulator.move_clock(env, (FRIDAY - env.now()).total_seconds())

    with (
        patch.object(simulator, "use_real_clock", start_on_friday),
        patch.object(making, "make", lambda game, level, size, _: board(game, level, size)),
        patch.object(stocking, "keep_stocked", lambda *_, **__: asyncio.sleep(0)),
        patch.object(sizes, "of_league", lambda *_: Size.COMPACT),
        patch.object(server, "DemoBot", RiggedBot),
    ):
        return run_command(sys.argv[1:])


@pytest.fixture(scope="module")
def phone():
    with demo_page(**PHONE, module="tests.test_phone") as demo:
        yield demo


def _moves(route):
    return [MOVES[r0 - r1, c0 - c1] for (r0, c0), (r1, c1) in pairwise(route)]


def _bomber(demo, puzzle):
    demo.pick(*GAMES["bomber"].solve(puzzle).answer.split())
    demo.press("Detonate")


def _typed_paths(demo, puzzle):
    demo.press("Answer")
    demo.submit(GAMES["paths"].solve(puzzle).answer)


def _press_arrow(demo, move):
    demo.tap(demo.messages.last.locator(".component-button").filter(has_text=ARROWS[move]))


def _traced_paths(demo, puzzle):
    solution, draft = GAMES["paths"].solve(puzzle), ""
    moves = _moves(sorted(solution.route, reverse=True))
    while len(draft) < len(moves):
        _press_arrow(demo, moves[len(draft)])
        draft = tracing.traced(puzzle.rows, draft, moves[len(draft)])
    assert demo.cut_labels() == []
    demo.pick(solution.answer)


def _fog(demo, puzzle):
    for r, c in GAMES["fog"].solve(puzzle).cells:
        demo.tap(demo.messages.last.locator(".component-button").nth(1 + 5 * r + c))


def _sweep(demo, puzzle):
    demo.pick(*GAMES["sweep"].solve(puzzle).answer.split())


def _house(demo, puzzle):
    cells = map(named_cell, GAMES["house"].solve(puzzle).answer.split())
    for move in _moves([(5, 5), *sorted(cells, reverse=True)]):
        _press_arrow(demo, move)


LOGIC_PLAYERS = {"fog": _fog, "sweep": _sweep, "house": _house}


@pytest.fixture(scope="module")
def trips(phone):
    """The trips from the post to a solve, for each way to play, from Friday to Sunday."""
    counted = {}

    def play(name, game, level, solve):
        before = phone.trips
        buttons = phone.messages.get_by_role("button", name="Play", exact=False)
        phone.tap(buttons.filter(has_text=re.compile(f"{CONTROLS[game].emoji}.*Play")).last)
        if GAMES[game].is_logic:
            phone.press("Start")
        solve(phone, board(game, level))
        expect(phone.messages.last).to_contain_text("Solved! +")
        assert phone.cut_labels() == []
        counted[name] = phone.trips - before

    def play_logic(day, level):
        game = lineup.logic_game(FRIDAY.date() + timedelta(days=day))
        play(game, game, level, LOGIC_PLAYERS[game])

    phone.view_as("Player")
    assert [board("bomber", level).variant for level in list(Level)[2:]] == ["", "two-bombs"]
    play("one bomb", "bomber", Level.HARD, _bomber)
    play("typed route", "paths", Level.HARD, _typed_paths)
    play_logic(0, Level.HARD)
    phone.command("tomorrow")
    play_logic(1, Level.HARD)
    phone.command("tomorrow")
    play("two bombs", "bomber", Level.EXPERT, _bomber)
    play("traced route", "paths", Level.EXPERT, _traced_paths)
    play_logic(2, Level.EXPERT)
    print("\ntrips", counted)
    return counted


@pytest.mark.parametrize(
    ("way", "expected"),
    [
        ("one bomb", 3),
        ("two bombs", 3),
        ("typed route", 3),
        # Play, a press at each fork of this Sunday's route, and the count.
        ("traced route", 13),
        # Play and Start; then a tap for each enemy, one choice of bombs, or nine steps.
        ("fog", 2 + len(GAMES["fog"].solve(board("fog", FOG_LEVEL)).cells)),
        ("sweep", 3),
        ("house", 11),
    ],
)
def test_trips_from_the_post_to_a_verdict(trips, way, expected):
    assert trips[way] == expected


class Measured(NamedTuple):
    height: int
    cut_labels: list[str]
    button_tops: list[int]


@pytest.fixture(scope="module")
def screens(phone):
    """The measurements of each stage, by game and level."""
    phone.view_as("Admin")
    found = {}
    for level, size in BATCHES:
        phone.command("screens", batch := f"{level} {size}")
        sent = [(game, stage) for game in games_of(size) for stage in stages(game, level)]
        expect(phone.messages.nth(-len(sent) - 1)).to_contain_text(batch, timeout=60_000)
        for index, (game, stage) in enumerate(sent, -len(sent)):
            buttons = phone.messages.nth(index).locator(".component-button")
            tops = buttons.evaluate_all("all => all.map(each => each.getBoundingClientRect().top)")
            name = stage if size is Size.COMPACT else f"full, {stage}"
            found.setdefault((game, level), {})[name] = Measured(
                phone.height(index), phone.cut_labels(index), tops
            )
    for (game, level), measured in found.items():
        print(game, level, {stage: screen.height for stage, screen in measured.items()})
    return found


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("game", GAMES)
def test_an_open_screen_fits_the_phone(screens, game, level):
    heights = {stage: screen.height for stage, screen in screens[game, level].items()}
    assert {stage: height for stage, height in heights.items() if height > PHONE["height"]} == {}


def test_a_sent_screen_is_as_tall_as_the_one_that_play_opens(phone, screens):
    phone.command("daily")
    level = Level(re.search("Hard|Expert", phone.messages.last.inner_text())[0].lower())
    phone.press("Play")
    assert phone.height() == screens["bomber", level]["fresh"].height


@pytest.mark.parametrize("game", GAMES)
def test_no_label_is_cut_off(screens, game):
    shown = [screen for level in Level for screen in screens[game, level].values()]
    assert {label for screen in shown for label in screen.cut_labels} == set()


@pytest.mark.parametrize("level", Level)
def test_fog_has_five_buttons_to_a_row(screens, level):
    for stage in ("fresh", "two misses", "hint 1", "hint 2"):
        tops = screens["fog", level][stage].button_tops[1:26]
        assert list(Counter(tops).values()) == [5] * 5, stage


if __name__ == "__main__":
    sys.exit(run_rigged_demo())
