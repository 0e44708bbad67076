import sys

import pytest

from tests.wire.loopback import Loopback
from tests.wire.process import MONDAY

# These send signals, and change a running process's limits.
collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]


@pytest.fixture
async def loopback():
    async with Loopback(servers=6) as running:
        running.set_clock(MONDAY + 3600)
        yield running
