"""The loopback's gateway: any number of shards, in plain text frames."""

import asyncio
import json
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.wire import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, REQUEST_MEMBERS = 0, 1, 2, 6, 8
INVALID_SESSION, HELLO, ACK = 9, 10, 11
UNKNOWN_ERROR = 4000
DECODE_ERROR, BAD_TOKEN, INVALID_SHARD, SHARDING_REQUIRED = 4002, 4004, 4010, 4011
MOST_MEMBERS_A_REQUEST = 100
BEFORE_HELLO = "close before HELLO"


class Shard:
    """One shard's session: its connection, if any, and the events that a resume replays."""

    def __init__(self):
        self.socket = self.transport = self.session_id = None
        self.sequence = 0
        self.replay = deque(maxlen=1000)

    async def dispatch(self, event, data):
        """Send an event. While nobody is connected, it waits for a resume."""
        self.sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.replay.append((self.sequence, frame))
        if self.socket is not None:
            with suppress(ConnectionError):
                await self.socket.send_str(frame)


class Gateway:
    """The websocket endpoint, with controls that make it drop, close and refuse connections."""

    def __init__(self, guilds, shards=1):
        self.guilds, self.url = guilds, None
        self.shards = [Shard() for _ in range(shards)]
        self.connected = asyncio.Event()
        """Set while every shard is connected."""
        self.refusals = deque()
        """What the next connections meet: an HTTP status, BEFORE_HELLO, or None to be let in."""
        self.refused_shards = set()
        """The shards, by number, whose every IDENTIFY and RESUME fails."""
        self.unavailable = set()
        """Servers in an outage: READY lists them, but no GUILD_CREATE follows."""
        self.departed = set()
        """(server, user) pairs that a request for members does not find."""
        self.member_requests = []
        self.identifies = self.resumes = 0
        self.close_code = None

    def shard_of(self, guild):
        """The shard that carries a server's events. Those with no server go to the first."""
        return self.shards[(int(guild or 0) >> 22) % len(self.shards)]

    async def dispatch(self, event, data, guild=None):
        await self.shard_of(guild or data.get("guild_id")).dispatch(event, data)

    def drop(self, shard_id=0):
        """Cut the connection with no close frame."""
        self.shards[shard_id].transport.abort()
        self._detach(self.shards[shard_id])

    async def close(self, code, shard_id=0):
        """Send a close frame, and leave the socket open for the client's own.

        aiohttp's `close` would cut it at once, and the client could then report 1006 instead.
        """
        await self._detach(self.shards[shard_id]).send_frame(code.to_bytes(2), WSMsgType.CLOSE)

    async def invalidate(self, shard_id=0):
        """End the session, so that the client must identify again."""
        self.shards[shard_id].session_id = None
        await self._detach(self.shards[shard_id]).send_json({"op": INVALID_SESSION, "d": False})

    async def serve(self, request):
        refusal = self.refusals.popleft() if self.refusals else None
        if isinstance(refusal, int):
            return web.Response(status=refusal)
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        if refusal == BEFORE_HELLO:
            await socket.close()
            return socket
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        while (frame := await socket.receive()).type is WSMsgType.TEXT:
            packet = json.loads(frame.data)
            if packet["op"] == HEARTBEAT:
                await socket.send_json({"op": ACK})
            elif packet["op"] == IDENTIFY:
                await self._identify(socket, request.transport, packet["d"])
            elif packet["op"] == RESUME:
                await self._resume(socket, request.transport, packet["d"])
            elif packet["op"] == REQUEST_MEMBERS:
                await self._send_members(socket, packet["d"])
        self.close_code = frame.data if frame.type is WSMsgType.CLOSE else None
        for shard in self.shards:
            if shard.socket is socket:
                self._detach(shard)
        return socket

    def _detach(self, shard):
        socket, shard.socket = shard.socket, None
        self.connected.clear()
        return socket

    def _note_connection(self):
        if all(shard.socket is not None for shard in self.shards):
            self.connected.set()

    def _identify_error(self, data):
        """The close code that this IDENTIFY earns, if any."""
        shard_id, count = data.get("shard", (0, 1))
        if data["token"] != payloads.TOKEN:
            return BAD_TOKEN
        if shard_id in self.refused_shards:
            return UNKNOWN_ERROR
        if count < len(self.shards):
            return SHARDING_REQUIRED
        return None if 0 <= shard_id < count == len(self.shards) else INVALID_SHARD

    async def _identify(self, socket, transport, data):
        self.identifies += 1
        if code := self._identify_error(data):
            await socket.close(code=code)
            return
        position = data.get("shard", [0, 1])
        shard = self.shards[position[0]]
        shard.socket, shard.transport = socket, transport
        shard.session_id = f"session{self.identifies}"
        shard.replay.clear()
        guilds = [guild for guild in self.guilds if self.shard_of(guild) is shard]
        await shard.dispatch("READY", payloads.ready(guilds, self.url, shard.session_id, position))
        for guild in guilds:
            if guild not in self.unavailable:
                await shard.dispatch("GUILD_CREATE", payloads.guild(guild))
        self._note_connection()

    async def _resume(self, socket, transport, data):
        shard = next((s for s in self.shards if s.session_id == data["session_id"]), None)
        refused = [self.shards[shard_id] for shard_id in self.refused_shards]
        if shard is None or shard.session_id is None or shard in refused:
            await socket.send_json({"op": INVALID_SESSION, "d": False})
            return
        self.resumes += 1
        shard.socket, shard.transport = socket, transport
        for sequence, frame in list(shard.replay):
            if sequence > data["seq"]:
                await socket.send_str(frame)
        await shard.dispatch("RESUMED", {})
        self._note_connection()

    async def _send_members(self, socket, data):
        """Answer a request by user ids, the only kind that needs no privileged intent."""
        guild, users = int(data["guild_id"]), [int(user) for user in data.get("user_ids", ())]
        if not 0 < len(users) <= MOST_MEMBERS_A_REQUEST:
            await socket.close(code=DECODE_ERROR)
        elif guild in self.guilds and self.shard_of(guild).socket is socket:
            self.member_requests.append((guild, users))
            missing = [user for user in users if (guild, user) in self.departed]
            chunk = payloads.members_chunk(guild, users, missing, data.get("nonce"))
            await self.dispatch("GUILD_MEMBERS_CHUNK", chunk)
