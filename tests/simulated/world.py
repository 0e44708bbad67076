"""The real bot on SimCord, and what its members see."""

import asyncio
import re
import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager
from datetime import datetime
from itertools import chain
from random import Random
from unittest.mock import patch

import discord
import simcord
from simcord.components import walk_components
from simcord.http import router

from bot import create_bot
from bot.demo import simulator
from bot.play.days import lineup
from bot.runtime import renderer
from bot.runtime.interactions import in_flight, responder
from bot.runtime.interactions.responder import DEFER_AFTER_SECONDS
from bot.screens.parts.height import WIDTH
from bot.screens.parts.screen import PICTURE_HEIGHTS
from bot.storage.upkeep import meta
from solvers import GAMES, Puzzle
from tests.answers import right, wrong

HOUR, DAY = 3600, 86400
SETTINGS_PAGES = {
    "post": "channel|language|Thread: .*|Spoilers: .*|Publish: .*",
    "games": "games|level|Clock: .*|Boards: .*|Dungeon: .*",
    "roles": "ping|champion|Create one|Review",
    "standings": "Remove a player.*|Reset standings|Undo a removal|Exclude a member|Export s.*",
    "class": "weekdays|Export results",
    "": "Turn o.*|Pause|Resume|Change the time",
}
"""The selects and buttons on each page of `/settings`."""


def text_of(components):
    return "\n".join(part["content"] for part in walk_components(components) if part["type"] == 10)


def answer_fields(opened, text):
    """An answer in the fields of the opened form. Pathfinder's has one for each number."""
    names = [part["component"]["custom_id"] for part in opened.modal["components"]]
    return dict(zip(names, text.split() if len(names) > 1 else [text], strict=True))


class Message:
    """A message as one member sees it. It follows edits."""

    def __init__(self, world, member, stored):
        self.world, self.member, self.stored = world, member, stored
        self.handle = simcord.ResponseMessage(world.env, stored)

    def seen_by(self, member):
        return Message(self.world, member, self.stored)

    @property
    def private(self):
        return self.handle.ephemeral

    @property
    def text(self):
        return self.stored.content or text_of(self.stored.components)

    def parts(self, *types):
        return [part for part in walk_components(self.stored.components) if part["type"] in types]

    @property
    def buttons(self):
        return [self._name(part) for part in self.parts(2) if not part.get("disabled")]

    @property
    def all_text(self):
        """The text, with the labels of the buttons and the prompts of the selects."""
        labels = [part.get("label") or part.get("placeholder", "") for part in self.parts(2, 3)]
        return "\n".join([self.text, *labels])

    @staticmethod
    def _name(button):
        return button.get("label") or button["emoji"]["name"]

    @property
    def files(self):
        return {file["filename"]: file for file in self.stored.attachments}

    def read(self, name):
        return self.world.env.backend.cdn.get(self.files[name]["url"])

    def shows(self, name, draw, *arguments):
        """Whether a file is this drawing, at any of the heights that a screen may give it."""
        drawn = (draw(*arguments, aspect=WIDTH / height) for height in PICTURE_HEIGHTS)
        return self.read(name) in chain(drawn, [draw(*arguments)])

    @property
    def pictured(self):
        """Read off the alt text, as a screen reader would."""
        found = {}
        for name, file in self.files.items():
            if name in ("cover.png", "podium.png"):
                continue
            game, rows = name.split(".")[0], re.search(r"\S+( / \S+)*$", file["description"])[0]
            two_bombs = game == "bomber" and re.search(
                "two bombs|Bomber · Expert|two cells", str(self.stored.components)
            )
            found[game] = GAMES[game].read_board(rows, "two-bombs" if two_bombs else "")
        return found

    @property
    def boards(self):
        """The games that a post has a button for, in order, each with its board's id."""
        found = re.findall(r"dg1:play:(\d+):(\w+)", str(self.stored.components))
        return {game: int(board_id) for board_id, game in found}

    @property
    def puzzles(self):
        """The pictured boards, and a post's other classic ones, which are stored."""
        found, sql = {}, "SELECT cells, variant FROM boards WHERE id = ?"
        for game, board_id in self.boards.items():
            if not GAMES[game].is_logic:
                for cells, variant in self.world.sql(sql, board_id):
                    found[game] = Puzzle(game, tuple(cells.split("/")), variant)
        return found | self.pictured

    @property
    def puzzle(self):
        if not self.files:
            return GAMES["fog"].read_board("/".join(map("".join, self._fog())))
        (puzzle,) = self.pictured.values()
        return puzzle

    def _fog(self):
        """Fog has no picture while it is played, so it is read off its buttons."""
        for row in self.parts(1):
            faces = [
                self._name(part)[0]
                for part in row["components"]
                if ":move:" in part.get("custom_id", "")
            ]
            if faces:
                yield [face if face.isdigit() else "#" if face == "🧱" else "?" for face in faces]

    @property
    def is_open(self):
        """Whether this is a play screen that can still be answered."""
        return any(
            re.search(":(move|pick|type|choose-answer):", p["custom_id"])
            for p in self.parts(2, 3)
            if "custom_id" in p
        )

    async def tap(self, change):
        """Press the button that makes this move, such as a Fog cell's."""
        (custom_id,) = [
            p["custom_id"]
            for p in self.parts(2)
            if re.search(f":move:.*:{change}$", p.get("custom_id", ""))
        ]
        return self.world.reply(
            self.member, await self.member.click(self.handle, custom_id=custom_id), self
        )

    def custom_id(self, name, which=0):
        """A board's button on a post is named for its game, and is found as "Play"."""
        ids = [(self._name(part), part.get("custom_id", "")) for part in self.parts(2)]
        found = [id_ for label, id_ in ids if label == name]
        return (found or [id_ for _, id_ in ids if name == "Play" and ":play:" in id_])[which]

    async def _turn_to(self, control):
        """On any page of the settings, go to the page that has this control."""
        for page, controls in SETTINGS_PAGES.items():
            if re.fullmatch(controls, control):
                for wanted in ("dg1:settings", f"dg1:settings:{page}"):
                    if wanted in [part.get("custom_id") for part in self.parts(2)]:
                        await self.member.click(self.handle, custom_id=wanted)

    async def click(self, name, which=0):
        """A button that is behind More, or on another page of the settings, is gone to first."""
        if name not in map(self._name, self.parts(2)):
            await self._turn_to(name)
        if name not in map(self._name, self.parts(2)) and "More" in self.buttons:
            await self.click("More")
        return await self.member.click(self.handle, custom_id=self.custom_id(name, which))

    async def press(self, name, which=0):
        """The reply, or this same message if it was edited."""
        return self.world.reply(self.member, await self.click(name, which), self)

    async def with_recap(self):
        """A post's text, and that of the screen behind its Yesterday or Recap, if it has one."""
        names = [name for name in ("Yesterday", "Recap") if name in self.buttons]
        return "\n".join([self.text, *[(await self.press(name)).text for name in names]])

    async def choose(self, which, *values):
        """`which` is a select's place, or the name of a setting."""
        if "Leaderboard" in self.text and not self.parts(3):
            await self.click("More")
        if isinstance(which, str):
            if f":set:{which}" not in str(self.stored.components):
                await self._turn_to(which)
            which = [f":set:{which}" in p["custom_id"] for p in self.parts(3, 5, 6, 8)].index(True)
        custom_id = self.parts(3, 5, 6, 8)[which]["custom_id"]
        result = await self.member.select(self.handle, list(values), custom_id=custom_id)
        return self.world.reply(self.member, result, self)

    async def fill(self, button, **fields):
        return await self.submit(await self.click(button), **fields)

    async def submit(self, opened, **fields):
        return self.world.reply(self.member, await self.member.submit_modal(opened, fields), self)

    async def answer(self, text):
        opened = await self.click("Answer")
        return await self.submit(opened, **answer_fields(opened, text))

    async def solve(self):
        return await self.answer(right(self.puzzle))

    async def miss(self, times=3):
        puzzle = self.puzzle
        for number in range(times):
            await self.answer(wrong(puzzle, number))
        return self

    def copy(self):
        """An outdated copy: the same buttons, on a message that edits to this one do not reach."""
        backend, stored = self.world.env.backend, self.stored
        twin = type(stored)(**{**vars(stored), "id": backend.snowflake()})
        backend.messages[stored.channel_id][twin.id] = twin
        return Message(self.world, self.member, twin)


class Server:
    def __init__(self, world, name="Server"):
        self.world, env = world, world.env
        self.guild = env.create_guild(name)
        self.channel = self.guild.create_text_channel("puzzles")
        powers = discord.Permissions(manage_guild=True, manage_roles=True)
        self.admins = self.guild.create_role("Admins", permissions=powers)
        self.admin = self.join("Admin", roles=[self.admins])
        self.ann, self.bob = self.join("Ann"), self.join("Bob")

    def join(self, name, **options):
        return self.guild.add_member(self.world.env.create_user(name), **options)

    async def slash(self, member, name, /, *, where=None, **options):
        result = await member.slash(where or self.channel, name, **options)
        return self.world.reply(member, result, first=True)

    async def play(self, member, game="bomber"):
        screen = await (await self.slash(member, "daily", game=game)).press("Play")
        return await screen.press("Start") if "Start" in screen.buttons else screen

    async def solve(self, member, game="bomber", misses=0):
        return await (await (await self.play(member, game)).miss(misses)).solve()

    async def turn_on(self, **options):
        return await (await self.slash(self.admin, "settings", **options)).press("Turn on")

    async def fix_level(self, level="medium"):
        """With one level there is no warm-up, so Bomber comes first and all boards score alike."""
        await (await self.slash(self.admin, "settings")).choose("level", level)

    async def choose_games(self, *games):
        """From the server's next day, or its first."""
        return await (await self.slash(self.admin, "settings")).choose(
            "games", *lineup.named_by(games)
        )

    def public(self, containing="", channel=None):
        stored = self.world.env.backend.messages.get((channel or self.channel).id, {}).values()
        messages = [Message(self.world, self.ann, message) for message in stored]
        return [m for m in messages if not m.private and containing in m.text]

    def posts(self):
        """The scheduled ones: only they offer Notify me."""
        return [m for m in self.public("Daily Grid") if "dg1:notify" in str(m.stored.components)]

    def deny(self, member=None, **permissions):
        """Set what the member, or else the bot, may not do in the channel."""
        backend = self.world.env.backend
        denied = discord.Permissions(**permissions).value
        overwrite = simcord.backend.models.Overwrite((member or backend.bot_user).id, 1, 0, denied)
        backend.set_overwrite(self.channel.id, overwrite)

    def allow(self, role, **permissions):
        allowed = discord.Permissions(**permissions).value
        overwrite = simcord.backend.models.Overwrite(role.id, 0, allowed, 0)
        self.world.env.backend.set_overwrite(self.channel.id, overwrite)

    def role(self, name, **options):
        """A new role, below the admins'."""
        role = self.guild.create_role(name, **options)
        places = [{"id": role.id, "position": 1}, {"id": self.admins.id, "position": 2}]
        self.world.env.backend.reorder_roles(self.guild.id, places)
        return role

    def edit_role(self, role, **permissions):
        changes = {"permissions": discord.Permissions(**permissions).value}
        self.world.env.backend.edit_role(self.guild.id, role.id, changes)

    def holders(self, role):
        members = self.world.env.backend.get_guild(self.guild.id).members
        return {id_ for id_, member in members.items() if role.id in member.role_ids}


class World:
    def __init__(self, env, clients, folder):
        self.env, self.clients, self.folder = env, clients, folder

    def reply(self, member, result, pressed=None, first=False):
        assert result.acknowledged
        replies = [message for message in (result.response, *result.followups) if message]
        if not replies:
            return pressed
        private = [message for message in replies if message.ephemeral]
        chosen = replies[0] if first or not private else private[-1]
        return Message(self, member, chosen._message)

    async def dm(self, user, name, **options):
        return self.reply(user, await user.slash(name, **options), first=True)

    def inbox(self, user):
        stored = self.env.backend.messages.get(user.dm_channel.id, {}).values()
        return [m for m in (Message(self, user, s) for s in stored) if not m.private]

    async def server(self, name="Server"):
        server = Server(self, name)
        await self.env.settle()
        return server

    async def skip(self, seconds):
        await self.env.settle()
        await simulator.skip(self.env, self.env.bot, seconds)
        await self.env.settle()

    async def skip_to(self, iso):
        await self.skip((datetime.fromisoformat(iso + "+00:00") - self.env.now()).total_seconds())

    async def restart(self, downtime=0, meanwhile=None):
        old = self.env.bot
        await self.env.settle()
        await old.scheduler.stop()
        await old.bulk_worker.stop()
        old.db.close()
        if meanwhile:
            meanwhile()
        simulator.move_clock(self.env, downtime)
        with self.env.time_context():
            new = create_bot(self.folder)
        await self.env.restart_bot(new)

    def replies_forced_private(self):
        """As Discord does for a user-installed app, where the member lacks Use External Apps."""
        dispatch = router.dispatch

        def forcing(backend, method, path, **options):
            if method == "POST" and path.startswith(("/webhooks", "/interactions")):
                body = options["json"]
                body = body.setdefault("data", {}) if body.get("type") in (4, 5) else body
                body["flags"] = body.get("flags", 0) | 64
            return dispatch(backend, method, path, **options)

        return patch.object(router, "dispatch", forcing)

    @contextmanager
    def real_timers(self):
        """Lets a slow reply be deferred, which otherwise never happens here."""
        loop, real = asyncio.get_running_loop(), self.env._runtime
        with (
            patch.multiple(loop, call_later=real.call_later, call_at=real.call_at),
            patch.object(responder, "DEFER_AFTER_SECONDS", DEFER_AFTER_SECONDS),
        ):
            yield

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.folder / "daily-grid.db")) as db, db:
            return db.execute(query, values).fetchall()

    def requests(self, method, pattern):
        log = self.env.http_requests
        return [entry for entry in log if entry.method == method and re.search(pattern, entry.path)]

    def check_limits(self):
        """Those of Discord's limits that SimCord does not enforce."""
        for messages in self.env.backend.messages.values():
            for message in messages.values():
                assert len(text_of(message.components).encode("utf-16-le")) // 2 <= 4000
                assert all(
                    len(file.get("description") or "") <= 1024 for file in message.attachments
                )
        for entry in self.env.http_requests:
            if isinstance(entry.json, dict) and "components" in entry.json:
                assert entry.json["allowed_mentions"]["parse"] == []


@asynccontextmanager
async def running_world(folder):
    """With a fixed secret and seeded fresh boards, so that every run sees the same puzzles."""
    bot = create_bot(folder)
    bot.db.transact(meta.put, "secret", b"fixed for tests")
    env = simcord.Env(bot, shard_count=1, settle_timeout=120)
    with (
        simulator.patched() as clients,
        patch("secrets.randbits", Random(0).getrandbits),
        # On a busy machine the timer would fire, and SimCord would move its clock on to match.
        patch.object(responder, "DEFER_AFTER_SECONDS", 120),
        # On a fast machine a test's presses would be a rush, which gets no animations.
        patch.object(in_flight, "RUSH_SECONDS", 0),
        # Nor may an animation depend on how far the scheduler's own work has got.
        patch.object(renderer, "BUSY_QUEUE_LENGTH", 100),
    ):
        await env.start()
        try:
            world = World(env, clients, folder)
            yield world
            world.check_limits()
            env.raise_errors()
        finally:
            await env.shutdown()
            env.bot.db.close()
