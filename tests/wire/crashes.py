"""`kill -9` at random moments, under play and around post time."""

import asyncio
import re
from collections import Counter
from dataclasses import dataclass
from random import Random

from solvers import GAMES, Puzzle
from tests.simulated.world import DAY, right, wrong
from tests.wire import payloads
from tests.wire.loopback import NONCE_SECONDS, Loopback
from tests.wire.process import MONDAY, launched, query, set_up_servers, until

MOST_ANSWERS_A_START = 200
IN_DOUBT = "SELECT count(*) FROM posts WHERE message_id IS NULL"
POSTED = "SELECT count(message_id) FROM posts"


@dataclass
class Outcome:
    """What a run of kills left behind, compared with what the players and channels saw."""

    kills: int
    days: int
    posts_in_doubt: int
    verdicts_seen: int
    verdicts_lost: int
    wrong_totals: int
    posts_missed: int
    posts_doubled: int
    integrity: str
    solves_seen: int = 0
    errors_seen: int = 0


async def keep_answering(loopback, folder, rng, sent):
    """Send right and wrong answers to the open boards, and list them in `sent`."""
    await loopback.gateway.connected.wait()
    for _ in range(MOST_ANSWERS_A_START):
        boards = query(
            folder,
            """SELECT b.id, b.league_id, game, cells, variant FROM boards b
            JOIN days d ON d.id = day_id WHERE ?1 BETWEEN opens_at AND ends_at""",
            loopback.now(),
        )
        if boards:
            board_id, guild, game, cells, variant = rng.choice(boards)
            puzzle, user = Puzzle(game, tuple(cells.split("/")), variant), rng.randrange(10, 14)
            answer = right(puzzle) if rng.random() < 0.5 else wrong(puzzle, rng.randrange(3))
            if GAMES[game].is_logic:
                await loopback.click(guild, user, f"dg1:start:{board_id}:{game}")
            interaction = await loopback.slash(guild, user, "answer", answer=answer, game=game)
            sent.append((interaction, user, answer))
        await asyncio.sleep(0.025)


async def run(folder, kills, seed=0, servers=12):
    rng, sent, days, in_doubt = Random(seed), [], 1, 0
    async with Loopback(servers, latency=0.05) as loopback:
        loopback.set_clock(MONDAY + 3600)
        set_up_servers(folder, loopback, posting=True)
        for _ in range(kills):
            if query(folder, POSTED) == [(days * servers,)]:
                # The bot takes two or three seconds to be ready, so the day turns about then.
                loopback.set_clock(MONDAY + days * DAY - rng.uniform(1.5, 3))
                days += 1
            elif rng.random() < 0.5:
                loopback.clock_offset += 2 * NONCE_SECONDS
            async with launched(loopback, folder, wait=False) as bot:
                players = asyncio.create_task(
                    keep_answering(loopback, folder, Random(rng.random()), sent)
                )
                if rng.random() < 0.85:
                    await bot.ready()
                    await until(lambda days=days: loopback.now() > MONDAY + (days - 1) * DAY)
                    await asyncio.sleep(rng.uniform(0, 0.5))
                else:
                    await asyncio.sleep(rng.uniform(0, 2))
            players.cancel()
            in_doubt += query(folder, IN_DOUBT)[0][0]
        async with launched(loopback, folder):
            await until(lambda: query(folder, POSTED) == [(days * servers,)])
        return judge(folder, loopback, sent, Outcome(kills, days, in_doubt, 0, 0, 0, 0, 0, ""))


def judge(folder, loopback, sent, outcome):
    """Fill in the outcome by checking each reply and post against the database."""
    sql = "SELECT round_id, player_id, answer FROM tries JOIN rounds r ON r.id = round_id"
    stored = set(query(folder, sql))
    for interaction, user, answer in sent:
        reply = interaction.reply.result() if interaction.reply.done() else {}
        text = payloads.text_of(reply)
        outcome.errors_seen += payloads.is_error(reply)
        if re.search("[✅❌]", text) and "⚠️" not in text:
            # The round is read off the screen: an answer sent as the day turns meets the new board.
            round_id = int(re.search(r"dg1:view:(\d+)", str(reply))[1])
            outcome.verdicts_seen += 1
            outcome.solves_seen += "✅" in text
            outcome.verdicts_lost += (round_id, user, answer) not in stored
    kept = query(
        folder, "SELECT league_id, player_id, points FROM totals WHERE period = 'all' AND game = ''"
    )
    earned = query(
        folder,
        """SELECT league_id, player_id, sum(best) FROM (
        SELECT league_id, player_id, max(points) best
        FROM rounds WHERE points GROUP BY board_id, player_id) GROUP BY 1, 2""",
    )
    outcome.wrong_totals = len(set(kept) ^ set(earned))
    for guild in loopback.guilds:
        titles = Counter(
            re.search("Daily Grid · .*", payloads.text_of(m))[0] for m in loopback.messages[guild]
        )
        outcome.posts_missed += outcome.days - len(titles)
        outcome.posts_doubled += titles.total() - len(titles)
    outcome.integrity = query(folder, "PRAGMA integrity_check")[0][0]
    return outcome
