import logging

import pytest

from tests.simulated.world import running_world


@pytest.fixture
async def world(tmp_path, caplog):
    """Starts on Thursday 2026-01-01, a medium day. An error in the log fails the test."""
    async with running_world(tmp_path) as running:
        yield running
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors


@pytest.fixture
async def server(world):
    return await world.server()


@pytest.fixture
async def medium(server):
    await server.fix_level()
