"""What earlier releases stored and posted still works."""

import json
import shutil
from copy import deepcopy
from datetime import datetime

import pytest

from bot.storage import backups
from tests.simulated.world import Message
from tests.test_migrations import RELEASES

POSTED = {release: json.loads((release / "posted.json").read_text("utf-8")) for release in RELEASES}
SCREENS = [
    pytest.param(release, screen, id=f"{release.name} {screen['name']}")
    for release, posted in POSTED.items()
    for screen in posted["screens"]
]
UNANSWERED = "still as it was posted"
DEAD_ENDS = (
    UNANSWERED,
    "not one that this bot knows",
    "no longer here",
    "went wrong",
    "cannot save",
)


async def start_on(world, server, release):
    """Restart the bot on the release's database, at the moment when that was saved."""
    posted = POSTED[release]
    members = {member.name: member for member in (server.admin, server.ann, server.bob)}
    assert {name: member.id for name, member in members.items()} == posted["members"]
    assert (server.guild.id, server.channel.id) == (posted["guild"], posted["channel"])
    wait = (datetime.fromisoformat(posted["now"]) - world.env.now()).total_seconds()
    await world.restart(
        wait, meanwhile=lambda: shutil.copy(release / "daily-grid.db", world.folder)
    )
    return members


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
async def test_the_boards_and_standings_are_the_same(world, server, release):
    members, posted = await start_on(world, server, release), POSTED[release]
    today = (await server.slash(server.ann, "daily")).puzzles
    assert {game: list(puzzle.rows) for game, puzzle in today.items()} == posted["boards"]
    for name, text in posted["seen"].items():
        command, subject = name.split()
        if command == "stats":
            shown = await server.slash(members[subject], "stats")
        else:
            shown = await server.slash(server.ann, "leaderboard", period=subject)
        # Headings and small print may be reworded; the figures may not change.
        figures = [line for line in text.splitlines() if not line.startswith(("#", "-#"))]
        assert figures
        assert [line for line in shown.text.splitlines() if line in figures] == figures, name


@pytest.mark.parametrize(("release", "screen"), SCREENS)
async def test_every_posted_control_still_answers(world, server, release, screen):
    blank = await server.slash(server.ann, "help")
    member = (await start_on(world, server, release))[screen["member"]]

    def posted():
        stored = blank.copy().stored
        stored.components, stored.attachments = deepcopy(screen["components"]), []
        stored.components.append({"type": 10, "content": UNANSWERED})
        stored.flags &= ~64
        return Message(world, member, stored)

    controls = [part for part in posted().parts(2, 3, 6, 8) if not part.get("disabled")]
    assert controls
    for control in controls:
        await start_on(world, server, release)
        old, custom_id = posted(), control["custom_id"]
        if control["type"] == 2:
            result = await member.click(old.handle, custom_id=custom_id)
        else:
            options = {
                3: [control.get("options", [{}])[-1].get("value")],
                6: [],
                8: [server.channel],
            }
            result = await member.select(old.handle, options[control["type"]], custom_id=custom_id)
        if result.modal is None:
            reply = world.reply(member, result, old)
            assert not [end for end in DEAD_ENDS if end in reply.text], custom_id


async def test_after_a_restore_the_commands_are_registered_again(world):
    await world.restart(
        meanwhile=lambda: backups.restore(
            shutil.copy(world.folder / "daily-grid.db", world.folder / "by-hand.db"),
            world.folder / "daily-grid.db",
            world.env.now(),
        )
    )
    assert len(world.requests("PUT", "/commands")) == 2
