"""The real process under load over the loopback, beside a bare discord.py client."""

import asyncio
import gc
import itertools
import math
import re
import time
from contextlib import closing, suppress
from dataclasses import asdict
from datetime import date
from random import Random

from bot.play import calendar, daily, referee
from bot.play.actor import Actor
from bot.storage import posts as post_table
from bot.storage import rounds
from bot.storage.database import Database
from solvers import GAMES, Level
from tests.bench.report import note, percentile, target
from tests.simulated.world import DAY, right, wrong
from tests.wire import crashes, payloads
from tests.wire.loopback import Loopback
from tests.wire.process import MONDAY, launched, query, set_up_servers, until
from tests.wire.rate_limits import GLOBAL_LIMIT

LATENCY = 0.05
LOGIC_GAMES = [game.id for game in GAMES.values() if game.is_logic]
LIMIT = 0.25
RATES = {
    "bot": (125, 150, 175, 200, 250, 300, 400),
    "bare": (500, 750, 1000, 1500, 2000),
}
INTERACTIONS = 100_000
VISIT_LENGTH = 7
TRIES = "SELECT count(*) FROM tries"
SOLVES = "SELECT count(*) FROM rounds WHERE state = 'solved'"


def any_level(guild):
    return list(Level)[guild % len(Level)]


def any_logic_game(guild):
    """A date has one logic game, so the servers are dealt theirs, to have all five in play."""
    return LOGIC_GAMES[guild % len(LOGIC_GAMES)]


def set_up(folder, loopback, then=None, **settings):
    return set_up_servers(folder, loopback, then, any_logic_game, level=any_level, **settings)


def answers_for(folder, loopback, boards, count):
    """Answers to random boards, each by a new player. Odd ids are right.

    A logic board takes no answer before Start, so its players are stored as having pressed that.
    """
    prepared = [
        (guild, board, right(board.puzzle), [wrong(board.puzzle, n) for n in range(3)])
        for guild, day in boards.items()
        for board in day
    ]
    rng, answers, starts = Random(0), [], []
    for user in range(10, 10 + count):
        guild, board, good, bad = rng.choice(prepared)
        answer = good if user % 2 else rng.choice(bad)
        answers.append((guild, user, {"game": board.game, "answer": answer}))
        if board.game in LOGIC_GAMES:
            starts.append((Actor(guild, user, f"user{user}", loopback.now()), board))

    def start_all(tx):
        for actor, board in starts:
            rounds.start_clock(tx, daily.open_board(tx, actor, board.id, board.game), actor.now)

    with closing(Database(folder, date.min)) as db:
        db.transact(start_all)
    return answers


async def send_at(loopback, answers, rate, count):
    """Send `count` answers at a steady rate, and wait for their replies."""
    # The driver must not count its own pauses to collect garbage against the bot.
    gc.collect()
    gc.disable()
    sent, start = [], time.perf_counter()
    for number, (guild, user, options) in enumerate(itertools.islice(answers, count)):
        if (wait := start + number / rate - time.perf_counter()) > 0:
            await asyncio.sleep(wait)
        sent.append(await loopback.slash(guild, user, "answer", **options))
        # Time counts from when it was due, so that a slow driver cannot hide a backlog.
        sent[-1].sent_at = start + number / rate
    await asyncio.wait([interaction.reply for interaction in sent], timeout=30)
    gc.enable()
    return sent


def reply_text(interaction):
    return payloads.text_of(interaction.reply.result()) if interaction.reply.done() else ""


def has_verdict(interaction, kind="bot"):
    marks = ["Right!"] if kind == "bare" else "✅❌"
    return any(mark in reply_text(interaction) for mark in marks)


def added_latency(interaction):
    """The loopback's part of a wait: half a round trip, and a whole one more after a deferral."""
    return (1.5 if interaction.is_deferred else 0.5) * LATENCY


def verdict_time(sent, kind):
    """The 99th percentile of the wait for a verdict, less the loopback's own latency."""
    waits = [
        each.answered_after - added_latency(each) if has_verdict(each, kind) else float("inf")
        for each in sent
    ]
    return percentile(waits, 0.99)


def count_rows(folder, sql):
    return query(folder, sql)[0][0]


def answers_work(folder, sent):
    """The proof that each answer of `answers_for` was judged, stored and replied to."""
    right_ones = sum(int(each.payload["member"]["user"]["id"]) % 2 for each in sent)
    return {
        "verdicts": (sum(map(has_verdict, sent)), len(sent)),
        "tries stored": (count_rows(folder, TRIES), len(sent)),
        "solves stored": (count_rows(folder, SOLVES), right_ones),
    }


async def sustain(folder, kind, rate, seconds):
    """Answer at one rate from a cold start, with no picture cached.

    Returns the verdict time, the share of solves that were animated, and the proof of work.
    """
    folder = folder / f"{kind}-{rate}"
    async with Loopback(200, LATENCY) as loopback:
        loopback.set_clock(MONDAY + 3600)
        stream = answers_for(folder, loopback, set_up(folder, loopback), rate * seconds)
        async with launched(loopback, folder, kind=kind):
            sent = await send_at(loopback, stream, rate, rate * seconds)
    replies = [str(each.reply.result()) for each in sent if each.reply.done()]
    solved = [".gif" in reply for reply in replies if "Solved!" in reply]
    return verdict_time(sent, kind), sum(solved) / max(1, len(solved)), answers_work(folder, sent)


async def answers(folder, seconds=30, rates=RATES):
    slow, animated, work = await sustain(folder, "bot", 100, seconds)
    figures = f"p99 {slow * 1000:.0f} ms; {animated:.0%} of solves came with their animation"
    target(f"100 answers a second for {seconds} s", slow <= LIMIT, figures, work=work)
    for kind, steps in rates.items():
        for rate in steps:
            slow, animated, _ = await sustain(folder, kind, rate, seconds)
            share = f"; {animated:.0%} animated" * (kind == "bot")
            note(f"{kind} at {rate} a second: p99 {slow * 1000:.0f} ms{share}")
            if slow > LIMIT:
                break


async def burst(folder):
    async with Loopback(200, LATENCY) as loopback:
        loopback.set_clock(MONDAY + 3600)
        stream, slowest = answers_for(folder, loopback, set_up(folder, loopback), 500), {}
        for kind in ("bare", "bot"):
            async with launched(loopback, folder, kind=kind):
                sent = await send_at(loopback, stream, float("inf"), 500)
            slowest[kind] = max(each.acknowledged_after or float("inf") for each in sent)
    figures = f"all acknowledged in {slowest['bot']:.2f} s (bare {slowest['bare']:.2f} s)"
    target("500 answers at once", slowest["bot"] <= 3, figures, work=answers_work(folder, sent))
    note(f"the last verdict came after {max(e.answered_after or float('inf') for e in sent):.1f} s")


def finish_yesterday(db, actor):
    """Post and play today, so that the next post has a recap, and make tomorrow's boards."""
    db.transact(post_and_play, actor)
    db.transact(calendar.prepare_tomorrow, actor.league_id, actor.now)


def post_and_play(tx, actor):
    day_boards = daily.todays_boards(tx, actor)
    post_table.begin(
        tx,
        day_boards.day.id,
        channel_id=actor.league_id,
        has_podium=False,
        has_season=False,
        ping_role_id=None,
        attempted_at=actor.now,
    )
    board = day_boards.boards[0]
    referee.answer(
        tx, actor, daily.open_board(tx, actor, board.id, board.game), right(board.puzzle)
    )
    post_table.change(tx, day_boards.day.id, message_id=1)
    tx.execute("DELETE FROM chores")


async def posts(folder, servers=2000, lead=10):
    """Every server's day turns at once, `lead` seconds after the start, while members play."""
    turn, guess_count, patience = MONDAY + DAY, servers * 9 // 20, 10 + servers / 7
    async with Loopback(servers, LATENCY) as loopback:
        loopback.set_clock(MONDAY + 3600)
        set_up(folder, loopback, finish_yesterday, posting=True, thread=True)
        tries_before = count_rows(folder, TRIES)
        loopback.set_clock(turn - lead)
        async with launched(loopback, folder):
            await until(lambda: loopback.now() >= turn)
            rng = Random(0)
            guesses = (
                (rng.choice(loopback.guilds), user, {"answer": "900 1"})
                for user in itertools.count(10)
            )
            players = asyncio.create_task(send_at(loopback, guesses, 20, guess_count))
            with suppress(TimeoutError):
                await until(lambda: len(loopback.messages) == servers, patience)
            took, early_threads = loopback.now() - turn, len(loopback.threads)
            sent = await players
            with suppress(TimeoutError):
                await until(lambda: len(loopback.threads) == servers, patience)
    messages = [message for channel in loopback.messages.values() for message in channel]
    doubled = len(messages) - len({message["channel_id"] for message in messages})
    acknowledged = max(each.acknowledged_after or float("inf") for each in sent)
    floor, limited = servers / GLOBAL_LIMIT, loopback.global_429s + loopback.route_429s
    figures = f"{took:.1f} s against {floor:.0f} s: {took / floor:.2f}×"
    figures += f"; {limited} 429s; {doubled} doubled"
    is_met = took <= 1.25 * floor and not limited and not doubled and acknowledged <= 3
    work = {
        "posts": (sum("Tue, Jan 6" in payloads.text_of(each) for each in messages), servers),
        "threads": (len(loopback.threads), servers),
        "verdicts": (sum(map(has_verdict, sent)), guess_count),
        "tries stored": (count_rows(folder, TRIES) - tries_before, guess_count),
    }
    target(f"{servers:,} posts in one minute", is_met, figures, work=work)
    note(f"20 answers a second meanwhile: acknowledged within {acknowledged * 1000:.0f} ms, "
         f"p99 verdict {verdict_time(sent, 'bot') * 1000:.0f} ms")  # fmt: skip
    note(f"{early_threads} of {servers} threads were opened before the last post")


async def one_visit(loopback, rng, boards, user):
    """Seven interactions: Play, Start, a move, More, a dismissed modal, an answer, the leaderboard.

    A classic board has no Start, so it gets a second Play. Returns whether every reply was the
    expected one.
    """
    guild = rng.choice(loopback.guilds)
    board = rng.choice(boards[guild])

    async def reply_to(sending):
        interaction = await sending
        reply = await asyncio.wait_for(interaction.reply, 60)
        del loopback.interactions[interaction.payload["token"]]
        loopback.screens.pop((interaction.message or {}).get("id"), None)
        return reply

    def press(screen, pattern):
        """Use a control whose id matches. The bare client has none, and is sent a stand-in."""
        found = [
            part
            for part in payloads.parts(screen)
            if re.search(pattern, part.get("custom_id", "")) and not part.get("disabled")
        ]
        part = rng.choice(found or [{"custom_id": "dg1:missing"}])
        if "options" in part:
            values = [rng.choice(part["options"])["value"]]
            return reply_to(loopback.choose(guild, user, part["custom_id"], values))
        return reply_to(loopback.click(guild, user, part["custom_id"]))

    play = f"dg1:play:{board.id}:{board.game}"
    first = await reply_to(loopback.click(guild, user, play))
    is_covered = board.game in LOGIC_GAMES
    screen = await (
        press(first, ":start:") if is_covered else reply_to(loopback.click(guild, user, play))
    )
    moved = await press(screen, ":(move|pick):")
    modal = await press(await press(moved, ":view:.*:more:"), ":type:")
    answer = right(board.puzzle) if user % 2 else wrong(board.puzzle, rng.randrange(3))
    verdict = await reply_to(loopback.slash(guild, user, "answer", answer=answer, game=board.game))
    table = await reply_to(loopback.slash(guild, user, "leaderboard"))
    return (
        "title" in modal
        and ("Solved!" if user % 2 else "❌") in payloads.text_of(verdict)
        and "Leaderboard" in payloads.text_of(table)
    )


async def memory_samples(folder, kind, servers, visits):
    """Resident megabytes after each tenth of the visits, and how many visits went as expected."""
    async with Loopback(servers) as loopback:
        loopback.set_clock(MONDAY + 3600)
        boards, rng, samples = set_up(folder, loopback), Random(0), []
        completed = 0

        async def visit_all(users):
            return sum([await one_visit(loopback, rng, boards, user) for user in users])

        async with launched(loopback, folder, kind=kind) as process:
            for first in range(10, 10 + visits, visits // 10):
                users = iter(range(first, first + visits // 10))
                completed += sum(await asyncio.gather(*(visit_all(users) for _ in range(16))))
                samples.append(process.memory_mb())
    return samples, completed


async def memory(folder, servers=1000, interactions=INTERACTIONS):
    visits = math.ceil(interactions / VISIT_LENGTH / 10) * 10
    bare, _ = await memory_samples(folder / "bare", "bare", servers, visits)
    ours, completed = await memory_samples(folder / "bot", "bot", servers, visits)
    growth = ours[-1] / ours[4] - 1
    figures = f"{ours[-1]:.0f} MB against {bare[-1]:.0f} MB: {ours[-1] / bare[-1]:.2f}×"
    figures += f"; {growth:+.1%} over the second half"
    work = {
        "visits": (completed, visits),
        "solves stored": (count_rows(folder / "bot", f"{SOLVES} AND player_id % 2"), visits // 2),
    }
    is_met = ours[-1] <= 2 * bare[-1] and growth <= 0.02
    target(f"memory after {visits * VISIT_LENGTH:,} interactions", is_met, figures, work=work)
    note("MB after each tenth: " + " ".join(f"{sample:.1f}" for sample in ours))


async def kills(folder, count=100):
    outcome = await crashes.run(folder, kills=count, seed=1)
    faults = (
        outcome.verdicts_lost,
        outcome.wrong_totals,
        outcome.posts_missed,
        outcome.posts_doubled,
        outcome.errors_seen,
    )
    # A kill cuts some answers off, so these are minimums.
    work = {
        "verdicts": (min(outcome.verdicts_seen, 2 * count), 2 * count),
        "solves": (min(outcome.solves_seen, count), count),
    }
    is_met = not any(faults) and outcome.integrity == "ok"
    target(f"{count} kills", is_met, asdict(outcome), work=work)
