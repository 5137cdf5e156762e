"""The stand-in's REST API. It keeps Discord's rules for replies, and can be told to fail."""

import asyncio
import itertools
import json
import re
import time
from dataclasses import dataclass, field

from aiohttp import web

from tests.standin import payloads
from tests.standin.gateway import Gateway
from tests.standin.limits import RateLimits

# Shaped like a bot token, and put together here so that secret scanners leave it alone.
TOKEN = ".".join(["MTAwMDAwMDAwMDAwMDAwMDAx", "Stand1", "n0t-a-real-secret_" * 2])
COMMAND, CLICK, SUBMIT = 2, 3, 5
MESSAGE, DEFER, DEFER_UPDATE, UPDATE, FORM = 4, 5, 6, 7, 9
AUTOMOD, UPLOADS_LIMITED = 200000, 400001
DISCORD_EPOCH = 1420070400


@dataclass
class Fault:
    """Spoils requests that match `pattern`: `times` of them, after letting `skip` through."""

    pattern: str
    status: int | None = None  # None drops the connection
    code: int = 0
    skip: int = 0
    times: int = 1
    via: bool = True
    after_acting: bool = False
    stall: float = 0


@dataclass
class Exchange:
    """One interaction and what the bot made of it."""

    channel_id: int
    user_install: bool
    original: dict | None = None
    metadata: dict | None = None
    form: dict | None = None
    messages: list = field(default_factory=list)
    followups: int = 0
    sent_at: float = field(default_factory=time.perf_counter)
    acknowledged_after: float | None = None
    acknowledged: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def texts(self):
        # A placeholder says "…" just before it is deleted.
        return [text for text in map(text_of, self.messages) if text not in ("", "…")]


def text_of(message):
    """In Components V2, that is the first component."""
    return message["content"] or (message["components"] or [{}])[0].get("content", "")


def reply(body, status=200, headers=None):
    # discord.py wants this exact content type, with no charset.
    headers = {"Content-Type": "application/json", **(headers or {})}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def refusal(status, code):
    return reply({"code": code, "message": "Refused by the stand-in"}, status)


def too_many_requests(wait, *, via=True):
    headers = {"Retry-After": str(wait), **({"Via": "1.1 google"} if via else {})}
    return reply({"retry_after": wait, "global": False}, 429, headers)


class StandIn:
    def __init__(self, latency=0.02):
        self.gateway = Gateway()
        self.port = 0
        self.latency = latency
        self.limits = RateLimits()
        self.application = payloads.application()
        self.logins_left = 1000
        self.unusable_emoji = None
        # A server that denies Use External Apps makes a user install's answers private.
        self.keeps_answers_private = False
        self.pictures = {}
        self.files = {}
        self.stalls_after = 0  # so many bytes of the next download
        self.serves_files = asyncio.Event()
        self.serves_files.set()
        self.faults = []
        self.requests = []
        self.commands = None
        self.messages = []
        self.exchanges = {}
        self.nonces = {}
        self._ids = itertools.count()

    async def start(self):
        app = web.Application(middlewares=[self._apply_faults])
        original = "/api/webhooks/{application}/{token}/messages/@original"
        app.add_routes(
            [
                web.get("/gateway", self.gateway.handle),
                web.get("/gateway/", self.gateway.handle),
                web.get("/attachments/{id}", self._download),
                web.get("/api/users/@me", self._log_in),
                web.get("/api/oauth2/applications/@me", self._application),
                web.get("/api/gateway/bot", self._gateway_address),
                web.put("/api/applications/{application}/commands", self._register),
                web.post("/api/interactions/{id}/{token}/callback", self._respond),
                web.post("/api/webhooks/{application}/{token}", self._follow_up),
                web.post("/api/channels/{channel}/messages", self._post),
                web.get("/api/channels/{channel}/messages", self._history),
                web.patch("/api/channels/{channel}/messages/{id}", self._edit_in_channel),
                web.patch(original, self._edit_original),
                web.get(original, self._original),
                web.patch(original.replace("@original", "{id}"), self._edit_follow_up),
                web.delete(original, self._delete_original),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port, backlog=1024).start()
        self.port = self._runner.addresses[0][1]

    async def stop(self):
        await self.gateway.drop()
        await self._runner.cleanup()

    async def slash(self, name, options=None, **context):
        return await self._interact(COMMAND, payloads.command_data(name, options or {}), **context)

    async def check(self, text, parts=(), **context):
        """Check board, on someone's message."""
        target = payloads.message(self._snowflake(), payloads.CHANNEL_ID)
        target |= {"content": text, "author": payloads.user(99), **dict(parts)}
        data = {"id": "2", "name": "Check board", "type": 3, "target_id": target["id"]}
        data["resolved"] = {"messages": {target["id"]: target}}
        return await self._interact(COMMAND, data, **context)

    async def solve(self, picture, size=None, **context):
        """`size` is what Discord says of the file."""
        self.files[file_id := str(self._snowflake())] = picture
        url = f"http://127.0.0.1:{self.port}/attachments/{file_id}"
        file = {"id": file_id, "filename": "a.png", "size": size or len(picture), "url": url}
        data = payloads.command_data("solve", {})
        data["options"] = [{"name": "screenshot", "type": 11, "value": file_id}]
        data["resolved"] = {"attachments": {file_id: file | {"proxy_url": url}}}
        return await self._interact(COMMAND, data, **context)

    async def challenge(self, opponent, permissions=payloads.ALL_PERMISSIONS, **context):
        """`permissions` are the opponent's in the channel."""
        data = payloads.command_data("race", {})
        data["options"] = [{"name": "opponent", "type": 6, "value": str(opponent)}]
        data["resolved"] = {"users": {str(opponent): payloads.user(opponent)}}
        if context.get("guild_id", payloads.GUILD_ID):
            member = {"roles": [], "flags": 0, "permissions": permissions}
            data["resolved"]["members"] = {str(opponent): member}
        return await self._interact(COMMAND, data, **context)

    async def click(self, message, custom_id, **context):
        data = {"component_type": 2, "custom_id": custom_id}
        return await self._interact(CLICK, data, message=message, **context)

    async def pick(self, message, custom_id, values, **context):
        data = {"component_type": 3, "custom_id": custom_id, "values": values}
        return await self._interact(CLICK, data, message=message, **context)

    async def submit(self, message, custom_id, text, field="text", **context):
        box = {"type": 18, "component": {"type": 4, "custom_id": field, "value": text}}
        data = {
            "custom_id": custom_id,
            "components": [box, {"type": 10, "id": 9}],
        }  # a text sends no value
        return await self._interact(SUBMIT, data, message=message, **context)

    def _snowflake(self, age=0):
        return int((time.time() - age - DISCORD_EPOCH) * 1000) << 22 | next(self._ids) % (1 << 22)

    async def _interact(
        self,
        kind,
        data,
        *,
        message=None,
        user=7,
        channel=payloads.CHANNEL_ID,
        user_install=False,
        age=0,
        recipient=None,
        **fields,
    ):
        """`fields` replace those of the event, and `age` is how long ago Discord made it."""
        event = (
            payloads.interaction(
                self._snowflake(age),
                kind,
                data,
                user_id=user,
                channel_id=channel,
                user_install=user_install,
            )
            | fields
        )
        event = {name: value for name, value in event.items() if value is not None}
        if "guild_id" not in event and "member" in event:
            event["user"] = event.pop("member")["user"]
            event["channel"] = {
                "id": str(channel),
                "type": 1,
                "recipients": [payloads.user(recipient or user)],
            }
        if message:
            event["message"] = message
        exchange = self.exchanges[event["token"]] = Exchange(channel, user_install, message)
        exchange.metadata = {"id": event["id"], "type": kind, "user": payloads.user(user)}
        await self.gateway.dispatch("INTERACTION_CREATE", event)
        return exchange

    @web.middleware
    async def _apply_faults(self, request, handler):
        line = f"{request.method} {request.path}"
        self.requests.append(line)
        await asyncio.sleep(self.latency)
        if wait := self.limits.wait_for(line):
            return too_many_requests(wait)
        if (sent := request.headers.get("Authorization")) and (
            sent != f"Bot {TOKEN}" or self.gateway.token_is_reset
        ):
            return refusal(401, 0)
        spared = await _spared_from(request)
        faults = (fault for fault in self.faults if fault.times and fault.code not in spared)
        fault = next((f for f in faults if re.search(f.pattern, line)), None)
        if fault is None:
            return await handler(request)
        if fault.skip:
            fault.skip -= 1
            return await handler(request)
        fault.times -= 1
        if fault.after_acting:
            await handler(request)
        await asyncio.sleep(fault.stall)
        if fault.status is None:
            if request.transport:
                request.transport.abort()
            return web.Response()
        if fault.status == 429:
            return too_many_requests(0.1, via=fault.via)
        return refusal(fault.status, fault.code)

    async def _download(self, request):
        await self.serves_files.wait()
        file = self.files[request.match_info["id"]]
        if not self.stalls_after:
            return web.Response(body=file)
        sent, self.stalls_after = file[: self.stalls_after], 0
        await (response := web.StreamResponse()).prepare(request)
        await response.write(sent)
        return await asyncio.sleep(60)

    async def _log_in(self, request):
        return reply(payloads.user(payloads.APPLICATION_ID))

    async def _application(self, request):
        return reply(self.application)

    async def _gateway_address(self, request):
        limit = {
            "total": 1000,
            "remaining": self.logins_left,
            "reset_after": 3_600_000,
            "max_concurrency": 1,
        }
        url = f"ws://{request.host}/gateway"
        return reply({"url": url, "shards": self.gateway.shards, "session_start_limit": limit})

    async def _register(self, request):
        self.commands = await request.json()
        return reply([])

    async def _respond(self, request):
        exchange = self.exchanges[request.match_info["token"]]
        body = await read_body(request)
        if exchange.acknowledged.is_set():
            return refusal(400, 40060)
        exchange.acknowledged_after = time.perf_counter() - exchange.sent_at
        if exchange.acknowledged_after > 3:
            return refusal(404, 10062)
        if body["type"] in (MESSAGE, DEFER):
            exchange.original = self._create(exchange.channel_id, body.get("data", {}))
            exchange.original["interaction_metadata"] = exchange.metadata
            exchange.messages.append(exchange.original)
        elif body["type"] == UPDATE:
            self._edit(exchange.original, body["data"])
        elif body["type"] == FORM:
            exchange.form = body["data"]
        exchange.acknowledged.set()
        answer = {"interaction": {"id": request.match_info["id"], "type": COMMAND}}
        if body["type"] in (MESSAGE, UPDATE):
            answer["resource"] = {"type": body["type"], "message": exchange.original}
        return reply(answer)

    async def _follow_up(self, request):
        exchange = self.exchanges[request.match_info["token"]]
        if not exchange.acknowledged.is_set():
            return refusal(404, 10015)
        if exchange.user_install and exchange.followups == 5:
            return refusal(400, 40094)
        exchange.followups += 1
        exchange.messages.append(self._create(exchange.channel_id, await read_body(request)))
        return reply(exchange.messages[-1])

    async def _edit_original(self, request):
        original = self.exchanges[request.match_info["token"]].original
        if original is None:
            return refusal(404, 10008)
        self._edit(original, await read_body(request))
        return reply(original)

    async def _original(self, request):
        return reply(self.exchanges[request.match_info["token"]].original)

    async def _edit_follow_up(self, request):
        sent = self.exchanges[request.match_info["token"]].messages
        (message,) = (each for each in sent if each["id"] == request.match_info["id"])
        self._edit(message, await read_body(request))
        return reply(message)

    async def _delete_original(self, request):
        exchange = self.exchanges[request.match_info["token"]]
        if exchange.original is None:
            return refusal(404, 10008)
        self.messages.remove(exchange.original)
        exchange.messages.remove(exchange.original)
        exchange.original = None
        return web.Response(status=204)

    async def _post(self, request):
        body = await read_body(request)
        assert body["enforce_nonce"]
        assert len(body["nonce"]) <= 25
        if body["nonce"] not in self.nonces:
            self.nonces[body["nonce"]] = self._create(request.match_info["channel"], body)
        return reply(self.nonces[body["nonce"]])

    async def _edit_in_channel(self, request):
        (message,) = (each for each in self.messages if each["id"] == request.match_info["id"])
        if message["flags"] & payloads.EPHEMERAL:
            return refusal(404, 10008)
        self._edit(message, await read_body(request))
        return reply(message)

    async def _history(self, request):
        channel_id = request.match_info["channel"]
        return reply([each for each in self.messages[::-1] if each["channel_id"] == channel_id])

    def _create(self, channel_id, body):
        message = payloads.message(self._snowflake(), channel_id)
        message["flags"] = body.get("flags") or 0
        if self.keeps_answers_private:
            message["flags"] |= payloads.EPHEMERAL
        self._edit(message, body)
        self.messages.append(message)
        return message

    def _edit(self, message, body):
        assert len(body.get("content") or "") <= 2000
        flags = message["flags"] | (body.get("flags") or 0) & payloads.COMPONENTS_V2
        is_turned = flags != message["flags"] and message["content"]
        is_emptied = body.get("content", "") is None and body.get("embeds") == []
        if (is_turned and not is_emptied) or (
            flags & payloads.COMPONENTS_V2 and body.get("content")
        ):
            raise web.HTTPBadRequest(text=refusal(400, 50035).text, content_type="application/json")
        message |= {"flags": flags, "content": body.get("content", message["content"]) or ""}
        for key in "components", "allowed_mentions":
            if body.get(key) is not None:
                message[key] = body[key]
        if self.unusable_emoji:
            name = self.unusable_emoji.split(":")[1]
            message["content"] = message["content"].replace(self.unusable_emoji, f":{name}:")
        if "picture" in body:
            self.pictures[message["id"]] = body["picture"]


async def _spared_from(request):
    """The refusals that can't befall a request, so that a deferral on a slow day uses none up."""
    if request.content_type == "multipart/form-data":
        return ()
    is_a_deferral = request.path.endswith("/callback") and (await request.json())["type"] in (
        DEFER,
        DEFER_UPDATE,
    )
    return (AUTOMOD, UPLOADS_LIMITED) if is_a_deferral else (UPLOADS_LIMITED,)


async def read_body(request):
    if request.content_type != "multipart/form-data":
        return await request.json()
    parts = await request.multipart()
    body = json.loads(await (await parts.next()).text())
    if file := await parts.next():
        body.get("data", body)["picture"] = bytes(await file.read())
    return body
