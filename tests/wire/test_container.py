"""The running bot in a container with no volume."""

from tests.wire.process import launched, until


async def test_the_log_warns_that_the_scores_would_be_erased(loopback, tmp_path):
    mounts = tmp_path / "mounts"
    mounts.write_text("overlay / overlay rw 0 0\n")
    constants = {"bot.cli.container.MOUNTS": str(mounts)}
    async with launched(loopback, tmp_path, constants=constants, container="oci") as bot:
        await until(lambda: "will erase the scores" in bot.log)
