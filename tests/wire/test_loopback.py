"""The other tests prove something only if the loopback really enforces its rules."""

import asyncio

import aiohttp
import pytest

from tests.wire import gateway, payloads
from tests.wire.loopback import Loopback
from tests.wire.payloads import TOKEN
from tests.wire.process import until
from tests.wire.rate_limits import BUCKET_LIMIT, GLOBAL_LIMIT


@pytest.fixture
async def loopback():
    async with Loopback(servers=4, shards=2) as running:
        yield running


@pytest.fixture
async def client(loopback):
    address, headers = f"http://127.0.0.1:{loopback.port}", {"Authorization": f"Bot {TOKEN}"}
    async with aiohttp.ClientSession(address, headers=headers) as session:
        yield session


async def connect(client, op, **data):
    socket = await client.ws_connect("/gateway")
    assert (await socket.receive_json())["op"] == gateway.HELLO
    await socket.send_json({"op": op, "d": {"token": TOKEN, **data}})
    return socket


async def identify(client, shard_id):
    """A connected shard and its READY, with the GUILD_CREATE events already read."""
    socket = await connect(client, gateway.IDENTIFY, shard=[shard_id, 2])
    ready = (await socket.receive_json())["d"]
    for _ in ready["guilds"]:
        assert (await socket.receive_json())["t"] == "GUILD_CREATE"
    return socket, ready


async def test_an_interaction_takes_one_prompt_acknowledgement(loopback, client):
    async def acknowledge(interaction):
        path = f"/api/interactions/1/{interaction.payload['token']}/callback?with_response=1"
        return (await (await client.post(path, json={"type": 5})).json()).get("code")

    prompt, late = [await loopback.slash(loopback.guilds[0], 7, "help") for _ in range(2)]
    late.sent_at -= 3.1
    assert [await acknowledge(each) for each in (prompt, prompt, late)] == [None, 40060, 10062]


async def test_a_callback_returns_its_message_only_when_asked(loopback, client):
    async def call_back(interaction, kind, query="?with_response=1", **data):
        path = f"/api/interactions/1/{interaction.payload['token']}/callback{query}"
        response = await client.post(path, json={"type": kind, "data": data})
        return (await response.json())["resource"] if response.status == 200 else response.status

    guild = loopback.guilds[0]
    assert await call_back(await loopback.slash(guild, 7, "help"), 4, "") == 204
    assert await call_back(await loopback.slash(guild, 7, "help"), 5) == {"type": 5}
    sent = (await call_back(await loopback.slash(guild, 7, "help"), 4, flags=64))["message"]
    press = await loopback.click(guild, 7, "a", on=sent)
    edited = (await call_back(press, 7, content="Next"))["message"]
    assert (edited["id"], edited["flags"], edited["content"]) == (sent["id"], 64, "Next")
    assert edited["edited_timestamp"] and not sent["edited_timestamp"]


async def test_a_repeated_nonce_makes_one_message(loopback, client):
    body = {"nonce": "n", "enforce_nonce": True, "content": "Your turn"}
    for _ in range(2):
        await client.post("/api/channels/5/messages", json=body)
    assert [payloads.text_of(message) for message in loopback.messages[5]] == ["Your turn"]


async def test_the_global_limit_spans_routes(loopback, client):
    paths = [f"/api/channels/{channel}/messages" for channel in range(6 * GLOBAL_LIMIT)]
    responses = [await client.get(path) for path in paths]
    seen = {(each.status, each.headers.get("X-RateLimit-Scope")) for each in responses}
    assert (seen, loopback.route_429s) == ({(200, None), (429, "global")}, 0)


async def test_each_route_and_channel_has_a_bucket(loopback, client):
    *allowed, refused = [
        await client.get("/api/channels/5/messages") for _ in range(BUCKET_LIMIT + 1)
    ]
    assert [each.headers["X-RateLimit-Remaining"] for each in allowed] == list("43210")
    body = await refused.json()
    assert (refused.status, body["global"], loopback.route_429s) == (429, False, 1)
    assert body["retry_after"] == float(refused.headers["X-RateLimit-Reset-After"])
    other_channel = await client.get("/api/channels/6/messages")
    other_route = await client.post("/api/channels/5/messages", json={"nonce": "n"})
    assert (other_channel.status, other_route.status) == (200, 200)
    first, same, other = (
        each.headers["X-RateLimit-Bucket"] for each in (refused, other_channel, other_route)
    )
    assert first == same != other


async def test_a_bucket_refills_when_it_says(client, monkeypatch):
    monkeypatch.setattr("tests.wire.rate_limits.BOT_WINDOW_SECONDS", 0.3)
    while (response := await client.get("/api/users/@me")).status == 200:
        pass
    await asyncio.sleep((await response.json())["retry_after"])
    assert (await client.get("/api/users/@me")).status == 200


async def test_a_hung_request_is_never_answered(loopback, client):
    loopback.hang_on = "users"
    hung = asyncio.create_task(client.get("/api/users/@me"))
    await until(lambda: loopback.hung)
    loopback.hang_on = None
    assert ((await client.get("/api/users/@me")).status, hung.done()) == (200, False)
    hung.cancel()


async def test_each_shard_gets_only_its_own_servers(loopback, client):
    assert (await (await client.get("/api/gateway/bot")).json())["shards"] == 2
    shards = [await identify(client, shard_id) for shard_id in range(2)]
    for guild in loopback.guilds:
        await loopback.slash(guild, 7, "help")
    for shard_id, (socket, ready) in enumerate(shards):
        own = [str(guild) for guild in loopback.guilds if (guild >> 22) % 2 == shard_id]
        assert [guild["id"] for guild in ready["guilds"]] == own
        assert [(await socket.receive_json())["d"]["guild_id"] for _ in range(2)] == own


@pytest.mark.parametrize(
    ("data", "code"),
    [({"shard": [0, 1]}, 4011), ({"shard": [2, 2]}, 4010), ({"token": "wrong"}, 4004)],
)
async def test_a_bad_identify_is_closed(client, data, code):
    assert (await (await connect(client, gateway.IDENTIFY, **data)).receive()).data == code


async def test_the_gateway_refuses_and_closes_on_request(loopback, client):
    loopback.gateway.refusals += [503, gateway.BEFORE_HELLO]
    with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
        await client.ws_connect("/gateway")
    assert (await (await client.ws_connect("/gateway")).receive()).type is aiohttp.WSMsgType.CLOSE
    socket, _ = await identify(client, 1)
    frame, _ = await asyncio.gather(socket.receive(), loopback.gateway.close(4008, shard_id=1))
    assert frame.data == 4008


async def test_only_a_known_session_resumes(loopback, client):
    _, ready = await identify(client, 0)
    loopback.gateway.drop()
    await loopback.slash(ready["guilds"][0]["id"], 7, "help")
    stranger = await connect(client, gateway.RESUME, session_id="other", seq=3)
    assert (await stranger.receive_json())["op"] == gateway.INVALID_SESSION
    socket = await connect(client, gateway.RESUME, session_id=ready["session_id"], seq=3)
    assert [(await socket.receive_json())["t"] for _ in "12"] == ["INTERACTION_CREATE", "RESUMED"]


async def test_members_can_be_requested_by_id(loopback, client):
    socket, ready = await identify(client, 0)
    guild = int(ready["guilds"][0]["id"])
    loopback.gateway.departed.add((guild, 8))
    request = {"guild_id": guild, "user_ids": [7, 8], "nonce": "n"}
    await socket.send_json({"op": gateway.REQUEST_MEMBERS, "d": request})
    chunk = (await socket.receive_json())["d"]
    found = [member["user"]["id"] for member in chunk["members"]]
    assert (found, chunk["not_found"], chunk["nonce"]) == (["7"], ["8"], "n")
    too_many = {**request, "user_ids": list(range(101))}
    await socket.send_json({"op": gateway.REQUEST_MEMBERS, "d": too_many})
    assert (await socket.receive()).data == gateway.DECODE_ERROR
