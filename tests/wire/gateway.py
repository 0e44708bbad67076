"""The loopback's gateway: one shard, in plain text frames."""

import asyncio
import json
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.wire import payloads

HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 1, 2, 6, 9, 10, 11


class Gateway:
    def __init__(self, guilds):
        self.guilds, self.url = guilds, None
        self.connected = asyncio.Event()
        self.identifies = self.resumes = self._sequence = 0
        self.close_code = None
        self._socket = self._transport = None
        self._replay = deque(maxlen=1000)

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        while (frame := await socket.receive()).type is WSMsgType.TEXT:
            packet = json.loads(frame.data)
            if packet["op"] == HEARTBEAT:
                await socket.send_json({"op": ACK})
            elif packet["op"] in (IDENTIFY, RESUME):
                self._socket, self._transport = socket, request.transport
                await (self._identify() if packet["op"] == IDENTIFY else self._resume(packet["d"]))
                self.connected.set()
        self.close_code = frame.data if frame.type is WSMsgType.CLOSE else None
        if self._socket is socket:
            self._forget()
        return socket

    def _forget(self):
        self._socket = None
        self.connected.clear()

    async def _identify(self):
        self.identifies += 1
        self._replay.clear()
        await self.dispatch("READY", payloads.ready(self.guilds, self.url))
        for guild in self.guilds:
            await self.dispatch("GUILD_CREATE", payloads.guild(guild))

    async def _resume(self, state):
        self.resumes += 1
        for sequence, frame in list(self._replay):
            if sequence > state["seq"]:
                await self._socket.send_str(frame)
        await self.dispatch("RESUMED", {})

    async def dispatch(self, event, data):
        """While nobody is connected, an event waits for a resume."""
        self._sequence += 1
        frame = json.dumps({"op": 0, "t": event, "s": self._sequence, "d": data})
        self._replay.append((self._sequence, frame))
        if self._socket is not None:
            with suppress(ConnectionError):
                await self._socket.send_str(frame)

    def drop(self):
        self._transport.abort()
        self._forget()

    async def invalidate(self):
        socket = self._socket
        self._forget()
        await socket.send_json({"op": INVALID_SESSION, "d": False})
