"""Plans, the course, lessons and the touch board, played while the bot is being killed."""

import asyncio
import itertools
import re
from collections import Counter
from contextlib import contextmanager, suppress
from unittest.mock import patch

import aiohttp

from bot.play.days import lineup
from bot.play.dealing import making
from solvers import PLANS
from tests.answers import WORKED, right
from tests.touch.client import Tab
from tests.touch.host import link_in
from tests.wire import payloads
from tests.wire.loopback import reply_of
from tests.wire.process import query
from tests.words import words

SHELTER = WORKED["shelter"]
OPEN_PLANS = f"""SELECT b.id, b.league_id FROM boards b JOIN days d ON d.id = day_id
    WHERE goal = '{SHELTER.goal}' AND ?1 BETWEEN opens_at AND ends_at AND state = 'open'
    AND b.league_id >= {payloads.FIRST_GUILD}"""
STORED_BY_REPLY = {
    "saved": "SELECT 1 FROM rounds WHERE id = ? AND gain >= ?",
    "ending": """SELECT 1 FROM rounds r JOIN boards b ON b.id = board_id
        JOIN days d ON d.id = day_id
        WHERE r.id = ? AND medal IS NOT NULL AND (gain >= ? OR finished_at = ends_at)""",
}
"""A day's end settles an open plan. A save that comes after that is only shown the ending."""
OWN_ANSWER = """SELECT answer FROM course_parts JOIN course_inputs USING (problem, part, slot)
    WHERE player_id = ? AND part = 1"""
WRONG_STARS = """SELECT count(*) FROM (SELECT league_id, player_id, count(solved_at) AS earned
    FROM course_parts GROUP BY 1, 2) LEFT JOIN course_stars USING (league_id, player_id)
    WHERE earned != ifnull(stars, 0)"""


@contextmanager
def dealing_plans():
    """Every other server's Bomber is a Shelter: the worked one, unless a spare is taken."""
    make = making.make
    with (
        patch.object(lineup, "plan_on", lambda league, _: "bomber" if league.id % 2 else ""),
        patch.object(making, "make", lambda kind, seed: WORKED.get(kind.game) or make(kind, seed)),
    ):
        yield


class NewPlay:
    """Members who each play once, and what the bot told them that it had stored."""

    def __init__(self, loopback, folder, rng):
        self.loopback, self.folder, self.rng = loopback, folder, rng
        self._users, self._replies = itertools.count(10**7), []
        self._kinds = itertools.cycle([self.plan, self.course, self.plan, self.lesson, self.plan])
        self.told = []
        """Each is a kind of play, and a query with its values that must find a row."""

    async def _reply(self, sending):
        self._replies.append(interaction := await sending)
        return await asyncio.shield(interaction.reply)

    async def plan(self):
        """Place walls on the touch board, and then finish there or settle in Discord."""
        if not (boards := query(self.folder, OPEN_PLANS, self.loopback.now())):
            return
        (board_id, guild), user = self.rng.choice(boards), next(self._users)
        screen = await self._reply(self.loopback.click(guild, user, f"dg1:play:{board_id}:bomber"))
        round_id = int(re.search(r"dg1:view:(\d+)", str(screen))[1])
        tab, cells = Tab(link_in(screen)), right(SHELTER).split()
        for count in range(1, self.rng.choice([2, 3, 4])):
            draft = " ".join(cells[:count])
            if sql := STORED_BY_REPLY.get((await tab.save(draft)).get("kind")):
                self.told.append(("saves", sql, round_id, PLANS["bomber"].gain(SHELTER, draft)))
        sent = await self._reply(self.loopback.click(guild, user, f"dg1:send:{round_id}:0"))
        if re.search("### [💎🥇🥈🥉]", payloads.text_of(sent)):
            sql = "SELECT 1 FROM rounds WHERE id = ? AND medal IS NOT NULL AND state = 'solved'"
            self.told.append(("medals", sql, round_id))

    async def course(self):
        """Ask for an input, which the first to ask must wait for, and answer it."""
        guild, user = self.rng.choice(self.loopback.guilds), next(self._users)
        await self._reply(self.loopback.slash(guild, user, "code", problem="1"))
        for (answer,) in query(self.folder, OWN_ANSWER, user):
            asked = self.loopback.slash(guild, user, "code", problem="1", answer=answer)
            if words("code-right") in payloads.text_of(await self._reply(asked)):
                sql = "SELECT 1 FROM course_parts WHERE player_id = ? AND solved_at"
                self.told.append(("stars", sql, user))

    async def lesson(self):
        """Skip a game's lessons on the touch board."""
        guild, user = self.rng.choice(self.loopback.guilds), next(self._users)
        asked = self.loopback.slash(guild, user, "practice", game="fog", level="easy")
        tab = Tab(link_in(await self._reply(asked)))
        if (await tab.ask("end-lessons", subject="fog"))["status"] == 200:
            self.told.append(("lessons", "SELECT 1 FROM lessons WHERE player_id = ?", user))

    async def play(self):
        """One kind of play for each life of the bot. All at once would leave it no time to post."""
        play = next(self._kinds)
        with suppress(aiohttp.ClientError):
            for _ in range(20):
                await play()
                await asyncio.sleep(0.1)

    def judge(self, outcome):
        seen = Counter(kind for kind, *_ in self.told)
        for kind, count in seen.items():
            setattr(outcome, f"{kind}_seen", count)
        lost = [(kind, check) for kind, *check in self.told if not query(self.folder, *check)]
        for each in lost:
            print("Told, but not stored:", *each)
        outcome.new_play_lost = len(lost)
        outcome.wrong_totals += query(self.folder, WRONG_STARS)[0][0]
        outcome.errors_seen += sum(payloads.is_error(reply_of(each)) for each in self._replies)
