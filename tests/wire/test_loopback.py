"""The other tests prove something only if the loopback really enforces its rules."""

import aiohttp

from tests.wire.loopback import GLOBAL_LIMIT, TOKEN


async def test_the_loopback_enforces_discords_rules(loopback):
    headers = {"Authorization": f"Bot {TOKEN}"}
    async with aiohttp.ClientSession(
        f"http://127.0.0.1:{loopback.port}", headers=headers
    ) as client:

        async def acknowledge(exchange):
            path = f"/api/interactions/1/{exchange.payload['token']}/callback"
            return (await (await client.post(path, json={"type": 5})).json()).get("code")

        prompt, late = [await loopback.slash(loopback.guilds[0], 7, "help") for _ in range(2)]
        late.sent_at -= 3.1
        assert [await acknowledge(e) for e in (prompt, prompt, late)] == [None, 40060, 10062]
        for _ in range(2):
            await client.post(
                "/api/channels/5/messages", json={"nonce": "n", "enforce_nonce": True}
            )
        assert len(loopback.messages[5]) == 1
        statuses = {(await client.get("/api/users/@me")).status for _ in range(6 * GLOBAL_LIMIT)}
        assert statuses == {200, 429}
