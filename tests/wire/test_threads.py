"""Slow work stays off the threads that every other player is waiting for."""

import re
import sys
import threading
import traceback
from collections import defaultdict
from pathlib import Path

import pytest

from bot.play.dealing import making
from solvers import GAMES
from tests.simulated.world import DAY, running_world

LOOP = "MainThread"


@pytest.fixture
def calls(monkeypatch):
    """By method and game, the thread and the nearest line of the bot for each call."""
    seen = defaultdict(set)
    # Without the tests' cache, which an earlier test may have filled with the same boards.
    monkeypatch.setattr(making, "make", making.make.__wrapped__)

    def watch(game, name):
        original = getattr(game, name)

        def watched(*arguments):
            thread = threading.current_thread().name.partition("_")[0]
            for frame, line in traceback.walk_stack(sys._getframe()):
                # The tests borrow the demo's way of finding a wrong answer.
                if re.match(r"bot\.(?!demo)", frame.f_globals["__name__"]):
                    seen[name, game.id].add((thread, Path(frame.f_code.co_filename).name, line))
                    break
            return original(*arguments)

        monkeypatch.setitem(vars(game), name, watched)

    for game in GAMES.values():
        for name in ("generate", "generate_rung", "solve"):
            watch(game, name)
    return seen


@pytest.mark.parametrize("game", GAMES)
async def test_boards_are_made_and_screens_solved_on_workers(tmp_path, calls, game):
    async with running_world(tmp_path) as world:
        server = await world.server()
        await server.turn_on()
        await server.slash(server.ann, "daily")
        await world.skip(DAY)
        await server.slash(server.ann, "archive")
        await server.slash(server.ann, "ladder", game=game)
        await server.slash(server.ann, "duel", player=server.bob, game=game)
        await (await server.slash(server.ann, "help")).choose(0, game)
        screen = await server.slash(server.ann, "practice", game=game)
        for button in ("Rules", "Back", "Hint"):
            await screen.press(button)
        await screen.miss(1)
        for button in ("Give up", "Explain"):
            await screen.press(button)
    assert all(calls[name, game] for name in ("generate", "generate_rung", "solve"))
    misplaced = [
        (*key, *call)
        for key, found in calls.items()
        for call in found
        if call[0] == LOOP or (key[0] != "solve" and call[0] == "database")
    ]
    assert not misplaced
