import pytest

from tests.wire.loopback import Loopback
from tests.wire.process import MONDAY


@pytest.fixture
async def loopback():
    async with Loopback(servers=6) as running:
        running.set_clock(MONDAY + 3600)
        yield running
