"""Sets servers up, sends interactions at a steady rate, and times the replies."""

import asyncio
import gc
import json
import time
from contextlib import asynccontextmanager, closing
from datetime import date
from functools import cache
from itertools import islice
from random import Random
from unittest.mock import patch

from bot.features.daily.rules import mode as daily
from bot.locales import LANGUAGES
from bot.play.actor import Actor
from bot.play.days import lineup
from bot.play.dealing import making
from bot.play.rounds import referee
from bot.storage.engine.database import Database
from solvers import GAMES, PLANS, Level, game_of
from tests.bench.report import percentile
from tests.simulated.world import right, wrong
from tests.wire import payloads
from tests.wire.loopback import Loopback, reply_of
from tests.wire.process import MONDAY, query, set_up_servers

LATENCY = 0.05
LIMIT = 0.25
LOGIC_GAMES = [game.id for game in GAMES.values() if game.is_logic]
STOCK = 150
"""Beyond a few hundred servers, boards are dealt from so many of each game and level."""
TRIES = "SELECT count(*) FROM tries"
JUDGED = f"SELECT ({TRIES}) + (SELECT count(*) FROM rounds WHERE state = 'open' AND gain > 0)"
"""A plan that is not the best takes no try. Its pieces are placed, and their gain is stored."""
SOLVES = "SELECT count(*) FROM rounds WHERE state = 'solved'"


@asynccontextmanager
async def discord(servers, latency=LATENCY, shards=1):
    """The loopback, early on a Monday, with users of every language."""
    async with Loopback(servers, latency, shards) as loopback:
        loopback.locales = [language.replace("en", "en-US") for language in LANGUAGES]
        loopback.set_clock(MONDAY + 3600)
        yield loopback


@cache
def stock_board(game, level, number):
    return GAMES[game].generate(level, number)


_made = cache(making.make)


def _from_stock(kind, seed):
    return stock_board(kind.game, kind.level, seed % STOCK)


def set_up(folder, loopback, then=None, logic=None, has_plans=False, **settings):
    """A date has one logic game, so the servers are dealt theirs, to have all five in play.

    With `has_plans`, four servers in seven have a plan, as four days in a week do. An easy day has
    none, so the share is larger among the other servers.
    """
    places = {guild: place for place, guild in enumerate(loopback.guilds)}

    def plan_on(league, _):
        place = places[league.id]
        is_planned = has_plans and league.level != Level.EASY and place * 5 % 21 < 16
        return list(PLANS)[place % 2] if is_planned else ""

    with (
        patch.object(making, "make", _from_stock if len(places) > 500 else _made),
        patch.object(lineup, "plan_on", plan_on),
    ):
        return set_up_servers(
            folder,
            loopback,
            then,
            lambda guild: logic or LOGIC_GAMES[places[guild] % 3],
            level=lambda guild: list(Level)[places[guild] // 3 % 4],
            language=lambda guild: list(LANGUAGES)[places[guild] // 12 % 3],
            **settings,
        )


def start_rounds(folder, loopback, starts):
    """Store that each (server, user, board) has pressed Start. Returns the rounds' ids."""

    def start(tx, guild, user, board):
        actor = Actor(guild, user, f"user{user}", loopback.now())
        return referee.enter(tx, actor, daily.target(board.id, board.game)).round.id

    with closing(Database(folder, date.min)) as db:
        return db.transact(lambda tx: [start(tx, *each) for each in starts])


@cache
def _misses(puzzle):
    """Three wrong answers. For a plan, each gains something, and less than the best."""
    if not puzzle.goal:
        return [wrong(puzzle, number) for number in range(3)]
    plan, rng = game_of(puzzle), Random(0)
    guesses = iter(lambda: plan.guess(puzzle, rng), None)
    return list(islice((g for g in guesses if 0 < plan.gain(puzzle, g) < puzzle.goal.gain), 3))


def answers_for(folder, loopback, boards, count, first_user=10):
    """Calls that send answers to random boards, each by a new player. Odd ids are right."""
    prepared = [
        (guild, board, right(board.puzzle), _misses(board.puzzle))
        for guild, day in boards.items()
        for board in day
    ]
    rng, calls, starts = Random(first_user), [], []
    for user in range(first_user, first_user + count):
        guild, board, good, bad = rng.choice(prepared)
        calls.append(
            answer(loopback, guild, user, good if user % 2 else rng.choice(bad), board.game)
        )
        if board.game in LOGIC_GAMES:
            starts.append((guild, user, board))
    start_rounds(folder, loopback, starts)
    return calls


def answer(loopback, guild, user, text, game):
    return lambda: loopback.slash(guild, user, "answer", answer=text, game=game)


async def send_at(calls, rate, most_waiting=None):
    """Send interactions at a steady rate, and wait for their replies.

    With `most_waiting`, each is held back until the one so many before it has its reply.
    """
    # The driver must not count its own pauses to collect garbage against the bot.
    gc.collect()
    gc.disable()
    sent, start = [], time.perf_counter()
    for number, call in enumerate(calls):
        if (wait := start + number / rate - time.perf_counter()) > 0:
            await asyncio.sleep(wait)
        if most_waiting and number >= most_waiting:
            await asyncio.wait_for(sent[-most_waiting].reply, 30)
        sent.append(await call())
        if not most_waiting:
            # Time counts from when it was due, so that a slow driver cannot hide a backlog.
            sent[-1].sent_at = start + number / rate
    await asyncio.wait([interaction.reply for interaction in sent], timeout=30)
    gc.enable()
    return sent


def save_replies(folder, replies):
    """Give the bare client these replies to send."""
    folder.mkdir(exist_ok=True)
    (folder / "replies.json").write_text(json.dumps([r for r in replies if "flags" in r]))


def has_verdict(interaction):
    reply = reply_of(interaction)
    is_plan = any(plan.id in str(reply.get("attachments")) for plan in PLANS.values())
    return is_plan or any(mark in payloads.text_of(reply) for mark in "✅❌")


def slow_wait(sent, is_good=has_verdict, share=0.99):
    """A percentile of the wait for a good reply, less the loopback's own latency.

    That is half a round trip, and a whole one more after a deferral.
    """
    waits = [
        each.answered_after - (1.5 if each.is_deferred else 0.5) * LATENCY
        if is_good(each)
        else float("inf")
        for each in sent
    ]
    return percentile(waits, share)


def count_rows(folder, sql):
    return query(folder, sql)[0][0]
