"""The real process under load over the loopback, beside a bare discord.py client."""

import asyncio
import shutil
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from unittest.mock import patch

from bot.features.daily.rules import mode as daily
from bot.play.days import calendar, lineup
from bot.play.days.lineup import logic_game
from bot.play.rounds import referee
from bot.storage.upkeep import posts as post_table
from solvers import GAMES
from solvers.grid import cell_name, cells_with
from tests.bench import driver
from tests.bench.driver import JUDGED, LIMIT, SOLVES, TRIES, count_rows, has_verdict, slow_wait
from tests.bench.report import note, target
from tests.simulated.world import DAY, right
from tests.wire import payloads
from tests.wire.loopback import reply_of
from tests.wire.payloads import enemies_on
from tests.wire.process import MONDAY, launched, query, until
from tests.wire.rate_limits import GLOBAL_LIMIT

SERVERS = 200
MOST_WAITING = 32
"""While processor time is measured. A bot that fell behind would refuse answers, which is cheap."""


@dataclass
class Run:
    """Interactions that a process was sent, and the processor time that each cost it."""

    sent: list
    cpu: float
    started_in: float
    rate: float


async def measured(loopback, folder, calls, rate, kind="bot", most_waiting=None):
    start = time.perf_counter()
    async with launched(loopback, folder, kind=kind) as process:
        before, started_in = process.cpu_seconds(), time.perf_counter() - start
        sent = await driver.send_at(calls, rate, most_waiting)
        reached = len(sent) / (time.perf_counter() - start - started_in)
        return Run(sent, (process.cpu_seconds() - before) / len(sent), started_in, reached)


def answers_work(folder, sent):
    """The proof that each answer of `answers_for` was judged, stored and replied to."""
    return {
        "verdicts": (sum(map(has_verdict, sent)), len(sent)),
        "answers stored": (count_rows(folder, JUDGED), len(sent)),
        "solves stored": (count_rows(folder, SOLVES), len(sent) // 2),
    }


def animated_share(sent):
    solved = [reply_of(each) for each in sent if int(each.payload["member"]["user"]["id"]) % 2]
    return sum(".gif" in str(reply.get("attachments")) for reply in solved) / len(solved)


def described(sent):
    return f"p99 {slow_wait(sent) * 1000:.0f} ms; {animated_share(sent):.1%} animated"


def set_up_answers(folder, loopback, count):
    boards = driver.set_up(folder, loopback, has_plans=True)
    return driver.answers_for(folder, loopback, boards, int(count) // 2 * 2)


async def answers(folder, seconds=30, rate=150, servers=SERVERS):
    steady, held = folder / "steady", folder / "held"
    async with driver.discord(servers) as loopback:
        calls = set_up_answers(steady, loopback, seconds * rate)
        shutil.copytree(steady, held)
        run = await measured(loopback, steady, calls, rate)
        is_met, work = slow_wait(run.sent) <= LIMIT, answers_work(steady, run.sent)
        target(f"{rate} answers a second for {seconds} s", is_met, described(run.sent), work=work)
        ours = await measured(loopback, held, calls, rate, most_waiting=MOST_WAITING)
        work = answers_work(held, ours.sent)
        target("connected", ours.started_in <= 3, f"after {ours.started_in:.1f} s", work=work)
        driver.save_replies(held, map(reply_of, ours.sent))
        theirs = await measured(loopback, held, calls, rate, "deferring", MOST_WAITING)
    ratio = ours.cpu / theirs.cpu
    figures = f"{ours.cpu * 1000:.2f} ms against {theirs.cpu * 1000:.2f} ms: {ratio:.2f}×"
    figures += f"; {ours.rate:.0f} a second against {theirs.rate:.0f}"
    figures += f"; {animated_share(ours.sent):.1%} animated"
    work["baseline's replies"] = (sum(map(has_verdict, theirs.sent)), len(calls))
    target("CPU for an answer", ratio <= 3, figures, work=work)


async def animated(folder, seconds=60, rate=20, servers=SERVERS):
    async with driver.discord(servers) as loopback:
        calls = set_up_answers(folder, loopback, seconds * rate)
        run = await measured(loopback, folder, calls, rate)
    is_met, work = animated_share(run.sent) >= 0.95, answers_work(folder, run.sent)
    figures = f"{described(run.sent)}; {run.cpu * 1000:.2f} ms of CPU each"
    target(f"solves animated at {rate} answers a second", is_met, figures, work=work)


async def highest(holds, low, high, halvings):
    """The highest rate that was seen to hold, in a search between two. 0 if none did."""
    found = 0
    for _ in range(halvings):
        if await holds(rate := round((low * high) ** 0.5)):
            found = low = rate
        else:
            high = rate
    return found


async def top_rate(folder, seconds=10, low=50, high=1600, halvings=6, servers=SERVERS):
    """One process takes all its trials, after one that is not counted.

    The boards stay the same, so cached pictures carry over, as they do through a day.
    The bare client sends the replies of the bot's best trial.
    """
    best, users_sent = {}, 0

    async def bot_trial(rate):
        nonlocal users_sent
        count, before = int(seconds * rate) // 2 * 2, answers_work(folder, [])
        calls = driver.answers_for(folder, loopback, boards, count, 10 + users_sent)
        users_sent += count
        sent = await driver.send_at(calls, rate)
        work = answers_work(folder, sent).items()
        return sent, {name: (done - before[name][0], due) for name, (done, due) in work}

    async def bot_holds(rate):
        sent, work = await bot_trial(rate)
        note(f"{rate} a second: {described(sent)}")
        if holds := slow_wait(sent) <= LIMIT:
            best.update(work)
            driver.save_replies(folder, map(reply_of, sent))
        return holds

    async def bare_holds(rate):
        call = driver.answer(loopback, loopback.guilds[0], 10, "B2", "bomber")
        wait = slow_wait(await driver.send_at([call] * (seconds * rate), rate))
        note(f"bare, {rate} a second: p99 {wait * 1000:.0f} ms")
        return wait <= LIMIT

    async with driver.discord(servers) as loopback:
        boards, bare = driver.set_up(folder, loopback, has_plans=True), 0
        async with launched(loopback, folder):
            await bot_trial(low)
            ours = await highest(bot_holds, low, high / 2, halvings)
        if ours:
            async with launched(loopback, folder, kind="deferring"):
                await bare_holds(low)
                bare = await highest(bare_holds, low * 2, high, halvings)
    figures = f"{ours} a second against {bare}: {ours / max(1, bare):.2f}"
    work = best | {"searches that found a rate": (bool(ours) + bool(bare), 2)}
    target("the highest rate with 99% within 250 ms", ours >= bare / 3, figures, work=work)


class Tapper:
    """A player of Fog, who marks one cell after another on one message, and never solves."""

    TAPS = 6

    def __init__(self, loopback, guild, user, board):
        self.loopback, self.guild, self.user, self.board = loopback, guild, user, board
        spared = GAMES["fog"].solve(board.puzzle).cells[0]
        cells = [cell for cell in cells_with(board.puzzle.rows, "?") if cell != spared]
        self.cells, self.taps = list(map(cell_name, cells[: self.TAPS])), []
        self.round_id = self.message = None

    async def tap(self):
        # Like Discord, it sends the message as it last stood.
        shown = [tap.message for tap in self.taps if tap.reply.done() and tap.message]
        self.message = shown[-1] if shown else self.message
        move = f"dg1:move:{self.round_id}:0:{self.cells[len(self.taps)]}"
        self.taps.append(await self.loopback.click(self.guild, self.user, move, on=self.message))
        self.message = self.taps[-1].payload["message"]
        return self.taps[-1]

    def saw_each_in_order(self):
        shown = [enemies_on(screen) for screen in self.loopback.screens[self.message["id"]]]
        return shown == [set(self.cells[: count + 1]) for count in range(self.TAPS)]


async def tap_run(folder, seconds, rate, servers):
    """Players tap twice a second. Returns the bot's run, its proof of work, and the bare run."""
    async with driver.discord(servers) as loopback:
        boards, at_once = driver.set_up(folder, loopback, logic="fog"), rate // 2
        waves = max(1, seconds * 2 // Tapper.TAPS)
        seats = [(loopback.guilds[n % servers], 10 + n) for n in range(waves * at_once)]
        starts = [(guild, user, boards[guild][-1]) for guild, user in seats]
        round_ids = driver.start_rounds(folder, loopback, starts)

        async def run(kind):
            players = [Tapper(loopback, *start) for start in starts]
            for player, round_id in zip(players, round_ids, strict=True):
                player.round_id = round_id
            calls = [
                player.tap
                for first in range(0, len(players), at_once)
                for _ in range(Tapper.TAPS)
                for player in players[first : first + at_once]
            ]
            return players, await measured(loopback, folder, calls, rate, kind)

        players, ours = await run("bot")
        driver.save_replies(folder, map(reply_of, ours.sent[:: len(ours.sent) // 200 + 1]))
        drafts, fog = dict(query(folder, "SELECT id, draft FROM rounds")), GAMES["fog"]
        stored = sum(
            fog.marks(p.board.puzzle, drafts[p.round_id]).inside.bit_count() for p in players
        )
        work = {
            "players who saw each tap in order": (
                sum(map(Tapper.saw_each_in_order, players)),
                len(players),
            ),
            "marks stored": (stored, len(ours.sent)),
        }
        return ours, work, (await run("bare"))[1]


def tap_wait(run):
    return slow_wait(run.sent, lambda tap: enemies_on(reply_of(tap)))


async def taps(folder, seconds=30, rate=300, servers=SERVERS):
    ours, work, bare = await tap_run(folder, seconds, rate, servers)
    figures = f"p99 {tap_wait(ours) * 1000:.0f} ms, {ours.cpu * 1000:.2f} ms of CPU each"
    figures += f" (bare {tap_wait(bare) * 1000:.0f} ms, {bare.cpu * 1000:.2f} ms)"
    target(f"{rate} Fog taps a second", tap_wait(ours) <= LIMIT, figures, work=work)


async def burst(folder, count=500, servers=SERVERS):
    async with driver.discord(servers) as loopback:
        calls = set_up_answers(folder, loopback, count)
        sent = (await measured(loopback, folder, calls, float("inf"))).sent
        driver.save_replies(folder, map(reply_of, sent))
        theirs = (await measured(loopback, folder, calls, float("inf"), "deferring")).sent
    ours, bare = (max(e.acknowledged_after or float("inf") for e in run) for run in (sent, theirs))
    figures = f"all acknowledged in {ours:.2f} s (bare {bare:.2f} s)"
    target(f"{count} answers at once", ours <= 3, figures, work=answers_work(folder, sent))
    note(f"the last verdict came after {max(e.answered_after or float('inf') for e in sent):.1f} s")


def finish_yesterday(db, actor):
    """Post and play today, so that the next post has a recap, and make tomorrow's boards."""
    db.transact(post_and_play, actor)
    # Dealt another logic game than its date's, a day would make that one too when it opens.
    with patch.object(lineup, "logic_game", logic_game):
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


async def posts(folder, servers=10_000, shards=4, lead=45, rate=20):
    """Every server's day turns at once, `lead` seconds after the start, while members play."""
    turn, floor = MONDAY + DAY, servers / GLOBAL_LIMIT
    async with driver.discord(servers, shards=shards) as loopback:
        driver.set_up(folder, loopback, finish_yesterday, posting=True, thread=True)
        tries_before, rng = count_rows(folder, TRIES), Random(0)
        guesses = [
            driver.answer(loopback, rng.choice(loopback.guilds), 10 + number, "900 1", "paths")
            for number in range(int(rate * floor))
        ]
        loopback.set_clock(turn - lead)
        async with launched(loopback, folder) as process:
            await loopback.gateway.connected.wait()
            await until(lambda: loopback.now() >= turn, lead + 1)
            before = process.cpu_seconds()
            players = asyncio.create_task(driver.send_at(guesses, rate))
            with suppress(TimeoutError):
                await until(lambda: len(loopback.messages) == servers, 10 + 3 * floor)
            took, early_threads = loopback.now() - turn, len(loopback.threads)
            busy = (process.cpu_seconds() - before) / took
            sent = await players
            with suppress(TimeoutError):
                await until(lambda: len(loopback.threads) >= min(servers, 200), 30)
    by_channel = defaultdict(int)
    for message in (message for channel in loopback.messages.values() for message in channel):
        by_channel[message["channel_id"]] += ":report:" in str(payloads.custom_ids(message))
    limited, slow = loopback.global_429s + loopback.route_429s, slow_wait(sent)
    figures = f"{took:.1f} s against {floor:.0f} s: {took / floor:.2f}×; {limited} 429s; "
    figures += f"p99 of {rate} answers a second {slow * 1000:.0f} ms"
    work = {
        "servers with one post, with its recap": (list(by_channel.values()).count(1), servers),
        "threads begun": (min(len(loopback.threads), 200), min(servers, 200)),
        "verdicts": (sum(map(has_verdict, sent)), len(guesses)),
        "tries stored": (count_rows(folder, TRIES) - tries_before, len(guesses)),
    }
    is_met = took <= 1.1 * floor and not limited and slow <= LIMIT
    target(f"{servers:,} posts at once on {shards} shards", is_met, figures, work=work)
    note(f"{busy:.0%} of a core in use; {early_threads} threads were opened before the last post")
