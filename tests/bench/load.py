"""The real process under load over the loopback, beside a bare discord.py client."""

import asyncio
import gc
import itertools
import time
from dataclasses import asdict
from random import Random

from bot.play import calendar, daily, referee
from bot.storage import posts as post_table
from solvers import Level
from tests.bench.report import note, percentile, target
from tests.simulated.world import DAY, right, wrong
from tests.wire import crashes, payloads
from tests.wire.loopback import Loopback
from tests.wire.process import MONDAY, launched, query, set_up_servers, until

LATENCY = 0.05
ADDED = {"bot": 1.5 * LATENCY, "bare": 0.5 * LATENCY}
"""The bot acknowledges, then sends the verdict: a round trip and a half. The bare one, a half."""
LIMIT = 0.25
RATES = {
    "bot": (125, 150, 175, 200, 250, 300, 400),
    "bare": (500, 750, 1000, 1500, 2000),
}
INTERACTIONS = 100_000


def any_level(guild):
    return list(Level)[guild % len(Level)]


def answers_for(boards):
    """Endless: a new player each time, on every server and game in turn, every other one wrong."""
    prepared = [
        (guild, board.game, right(board.puzzle), [wrong(board.puzzle, n) for n in range(3)])
        for guild, day in boards.items()
        for board in day
    ]
    rng = Random(0)

    def stream():
        for user in itertools.count(10):
            guild, game, good, bad = rng.choice(prepared)
            yield guild, user, {"game": game, "answer": good if user % 2 else rng.choice(bad)}

    return stream()


async def send_at(loopback, answers, rate, count):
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
    await asyncio.wait([exchange.reply for exchange in sent], timeout=30)
    gc.enable()
    return sent


def verdict_time(sent, kind):
    def waited(exchange):
        is_verdict = exchange.reply.done() and (
            kind == "bare"
            or any(mark in payloads.text_of(exchange.reply.result()) for mark in "✅❌")
        )
        return exchange.answered_after - ADDED[kind] if is_verdict else float("inf")

    return percentile(list(map(waited, sent)), 0.99)


async def sustain(folder, kind, rate, seconds):
    """From a cold start: no picture is cached."""
    folder = folder / f"{kind}-{rate}"
    async with Loopback(200, LATENCY) as loopback:
        loopback.set_clock(MONDAY + 3600)
        stream = answers_for(set_up_servers(folder, loopback, level=any_level))
        async with launched(loopback, folder, kind=kind):
            sent = await send_at(loopback, stream, rate, rate * seconds)
    replies = [str(exchange.reply.result()) for exchange in sent if exchange.reply.done()]
    solved = [".gif" in reply for reply in replies if "Solved!" in reply]
    return verdict_time(sent, kind), sum(solved) / max(1, len(solved))


async def answers(folder):
    slow, animated = await sustain(folder, "bot", 100, 30)
    figures = f"p99 {slow * 1000:.0f} ms; {animated:.0%} of solves came with their animation"
    target("100 answers a second for 30 s", slow <= LIMIT, figures)
    for kind, rates in RATES.items():
        for rate in rates:
            slow, animated = await sustain(folder, kind, rate, 30)
            share = f"; {animated:.0%} animated" * (kind == "bot")
            note(f"{kind} at {rate} a second: p99 {slow * 1000:.0f} ms{share}")
            if slow > LIMIT:
                break


async def burst(folder):
    async with Loopback(200, LATENCY) as loopback:
        loopback.set_clock(MONDAY + 3600)
        boards, slowest = set_up_servers(folder, loopback, level=any_level), {}
        for kind in ("bare", "bot"):
            stream = answers_for(boards)
            async with launched(loopback, folder, kind=kind):
                sent = await send_at(loopback, stream, float("inf"), 500)
            slowest[kind] = max(exchange.acknowledged_after or float("inf") for exchange in sent)
    ((recorded,),) = query(folder, "SELECT count(*) FROM tries")
    figures = f"all acknowledged in {slowest['bot']:.2f} s (bare {slowest['bare']:.2f} s)"
    figures += f", {recorded} recorded"
    target("500 answers at once", slowest["bot"] <= 3 and recorded == 500, figures)
    note(f"the last verdict came after {max(e.answered_after or float('inf') for e in sent):.1f} s")


def finish_yesterday(tx, actor):
    """Posted and played, so that the next post has a recap; and tomorrow's boards made ahead."""
    day_boards = daily.todays_boards(tx, actor)
    post_table.begin(tx, day_boards.day.id, actor.league_id, False, actor.now)
    board = day_boards.boards[0]
    referee.answer(
        tx, actor, daily.open_board(tx, actor, board.id, board.game), right(board.puzzle)
    )
    post_table.change(tx, day_boards.day.id, message_id=1)
    tx.execute("DELETE FROM chores")
    calendar.prepare_tomorrow(tx, actor.league_id, actor.now)


async def posts(folder):
    servers, turn = 2000, MONDAY + DAY
    async with Loopback(servers, LATENCY) as loopback:
        loopback.set_clock(MONDAY + 3600)
        set_up_servers(
            folder, loopback, finish_yesterday, posting=True, thread=True, level=any_level
        )
        loopback.set_clock(turn - 10)
        async with launched(loopback, folder):
            await until(lambda: loopback.now() >= turn)
            rng = Random(0)
            guesses = (
                (rng.choice(loopback.guilds), user, {"answer": "900 1"}) for user in range(10, 999)
            )
            players = asyncio.create_task(send_at(loopback, guesses, 20, 900))
            await until(lambda: len(loopback.messages) == servers, 300)
            took, early_threads = loopback.now() - turn, len(loopback.threads)
            sent = await players
            await until(lambda: len(loopback.threads) == servers, 300)
    doubled = sum(map(len, loopback.messages.values())) - servers
    acknowledged = max(exchange.acknowledged_after or float("inf") for exchange in sent)
    figures = f"{took:.1f} s against 40 s: {took / 40:.2f}×"
    figures += f"; {loopback.global_429s} global 429s; {doubled} doubled"
    is_met = took <= 50 and not loopback.global_429s and not doubled and acknowledged <= 3
    target("2,000 posts in one minute", is_met, figures)
    note(f"20 answers a second meanwhile: acknowledged within {acknowledged * 1000:.0f} ms, "
         f"p99 verdict {verdict_time(sent, 'bot') * 1000:.0f} ms")  # fmt: skip
    note(f"{early_threads} of {servers} threads were opened before the last post")


async def one_visit(loopback, rng, boards, user):
    """Five interactions: Play, a tap, a modal that is dismissed, an answer, the leaderboard."""
    guild = rng.choice(loopback.guilds)
    board = rng.choice(boards[guild])

    async def reply_to(sending):
        exchange = await sending
        reply = await asyncio.wait_for(exchange.reply, 60)
        del loopback.exchanges[exchange.payload["token"]]
        return reply

    screen = await reply_to(loopback.click(guild, user, f"dg1:play:{board.id}:{board.game}"))
    found = [part["custom_id"] for part in payloads.parts(screen) if "custom_id" in part]
    opener = next((custom_id for custom_id in found if ":type:" in custom_id), "dg1:type:1")
    round_id, draft = opener.split(":")[2], "".join(rng.choices("LU", k=4))
    if board.game == "bomber":
        draft = f"{rng.choice('BCDEFG')}{rng.randint(2, 7)}"
    await reply_to(loopback.click(guild, user, f"dg1:tap:{round_id}:0:{draft}:"))
    await reply_to(loopback.click(guild, user, opener))
    answer = right(board.puzzle) if user % 2 else draft if board.game == "bomber" else "900 1"
    await reply_to(loopback.slash(guild, user, "answer", answer=answer, game=board.game))
    await reply_to(loopback.slash(guild, user, "leaderboard"))


async def memory_samples(folder, kind):
    """Resident megabytes after each tenth of the interactions."""
    async with Loopback(1000) as loopback:
        loopback.set_clock(MONDAY + 3600)
        boards, rng, samples = set_up_servers(folder, loopback, level=any_level), Random(0), []

        async def visit_all(users):
            for user in users:
                await one_visit(loopback, rng, boards, user)

        async with launched(loopback, folder, kind=kind) as process:
            for first in range(10, 10 + INTERACTIONS // 5, INTERACTIONS // 50):
                users = iter(range(first, first + INTERACTIONS // 50))
                await asyncio.gather(*(visit_all(users) for _ in range(16)))
                samples.append(process.memory_mb())
    return samples


async def memory(folder):
    bare, ours = [await memory_samples(folder / kind, kind) for kind in ("bare", "bot")]
    growth = ours[-1] / ours[4] - 1
    figures = f"{ours[-1]:.0f} MB against {bare[-1]:.0f} MB: {ours[-1] / bare[-1]:.2f}×"
    figures += f"; {growth:+.1%} over the second half"
    target(
        "memory after 100,000 interactions", ours[-1] <= 2 * bare[-1] and growth <= 0.02, figures
    )
    note("MB after each 10,000: " + " ".join(f"{sample:.1f}" for sample in ours))


async def kills(folder):
    outcome = await crashes.run(folder, kills=100, seed=1)
    faults = (
        outcome.verdicts_lost,
        outcome.wrong_totals,
        outcome.posts_missed,
        outcome.posts_doubled,
    )
    target("100 kills", not any(faults) and outcome.integrity == "ok", asdict(outcome))
