"""A server that installed the commands without the bot user."""

import pytest

from tests.simulated.world import DAY, HOUR


@pytest.fixture(autouse=True)
async def without_the_bot(world, server):
    await server.solve(server.ann)
    world.env.backend.emit("GUILD_DELETE", {"id": str(server.guild.id)})
    await world.env.settle()


@pytest.mark.parametrize("command", ["daily", "practice", "help", "archive"])
async def test_its_league_is_kept_while_anyone_uses_it(world, server, command):
    for _ in range(3):
        await world.skip(20 * DAY)
        await server.slash(server.bob, command)
    assert "Ann · 150" in (await server.slash(server.bob, "leaderboard", period="all")).text
    await world.skip(30 * DAY + HOUR)
    assert world.sql("SELECT count(*) FROM leagues") == [(0,)]


async def test_the_bots_own_downtime_is_not_disuse(world, server):
    del world.env.backend.guilds[server.guild.id]
    await world.restart(40 * DAY)
    await world.skip(2 * HOUR)
    assert world.sql("SELECT count(*) FROM rounds") == [(1,)]


async def test_it_is_offered_the_full_invite(world, server):
    replies = [
        world.reply(server.admin, await server.admin.slash(server.channel, "daily")),
        await server.slash(server.admin, "settings"),
        await server.slash(server.ann, "duel", player=server.bob),
    ]
    assert all("&scope=bot+applications.commands&permissions=" in reply.text for reply in replies)
