"""A duel's result reaches the channel once, whichever half of the first attempt was lost."""

import pytest

from tests.simulated.world import HOUR, running_world


@pytest.mark.parametrize("landed", [True, False])
async def test_a_retried_duel_result_appears_once(tmp_path, monkeypatch, landed):
    async with running_world(tmp_path) as world:
        server = await world.server()

        def results():
            return [message for message in server.public() if "Rematch" in message.buttons]

        await server.slash(server.ann, "duel", player=server.bob, game="paths", level="easy")
        card = await server.public("do you accept")[-1].seen_by(server.bob).press("Accept")
        await (await card.seen_by(server.ann).press("Start")).solve()
        last = await card.seen_by(server.bob).press("Start")

        http = world.env.bot.http
        send = http.send_message

        async def reset_connection(*args, **kwargs):
            if landed:
                await send(*args, **kwargs)
            raise ConnectionResetError

        with monkeypatch.context() as patch:
            patch.setattr(http, "send_message", reset_connection)
            await last.solve()
            await world.env.settle()
        owed = "SELECT attempts FROM chores WHERE kind = 'duel-result'"
        assert (len(results()), world.sql(owed)) == (landed, [(1,)])

        # SimCord ignores nonces, as Discord does once they are a few minutes old.
        await world.skip(HOUR)
        assert (len(results()), world.sql(owed)) == (1, [])
