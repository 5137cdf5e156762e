"""The stand-in's websocket: hello, identify, resume, heartbeats and events."""

import asyncio

from aiohttp import WSMsgType, web

from tests.standin import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11
INVALID_SESSION = 9
AUTHENTICATION_FAILED = 4004


class Gateway:
    def __init__(self):
        self.socket = None
        self.accepting = True
        self.token_is_reset = False
        self.unblocked = asyncio.Event()
        self.unblocked.set()
        self.shards = 1
        self.guild_ids = [payloads.GUILD_ID]
        self.guilds = []
        self.identifies = []
        self.resumes = 0
        self.close_codes = []
        self._sequence = 0

    async def handle(self, request):
        await self.unblocked.wait()
        if not self.accepting:
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        while (frame := await socket.receive()).type == WSMsgType.TEXT:
            packet = frame.json()
            if packet["op"] == HEARTBEAT:
                await socket.send_json({"op": HEARTBEAT_ACK})
            elif packet["op"] == IDENTIFY:
                await self._identify(socket, packet["d"], f"ws://{request.host}/gateway")
            elif packet["op"] == RESUME:
                await self._resume(socket)
        if frame.type == WSMsgType.CLOSE:
            self.close_codes.append(frame.data)
        if self.socket is socket:
            self.socket = None
        return socket

    async def _identify(self, socket, identity, url):
        if self.token_is_reset:
            await socket.close(code=AUTHENTICATION_FAILED)
            return
        self.socket = socket
        self.identifies.append(identity)
        await self.dispatch("READY", payloads.ready(identity["shard"], url, self.guild_ids))
        for guild in self.guilds:
            await asyncio.sleep(0.5)  # as Discord sends them some time after READY
            await self.dispatch("GUILD_CREATE", guild)

    async def _resume(self, socket):
        if self.token_is_reset:
            await socket.send_json({"op": INVALID_SESSION, "d": False})
            return
        self.socket = socket
        self.resumes += 1
        await self.dispatch("RESUMED", {})

    async def dispatch(self, event, data):
        self._sequence += 1
        await self.socket.send_json({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})

    async def end_session(self):
        """That of the shard which identified last. It can't be resumed."""
        await self.socket.send_json({"op": INVALID_SESSION, "d": False})

    async def drop(self, code=4000):
        socket, self.socket = self.socket, None
        if socket is not None:
            await socket.close(code=code)
