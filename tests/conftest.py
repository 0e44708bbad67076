from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.query_plans import no_table_scans  # noqa: F401

# Seeded and untimed, so that a run's outcome depends on the code alone.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


SLOW = (
    "wire",
    "simulated/test_year.py",
    "simulated/test_state_machine.py",
    "puzzles/test_generating.py",
    "test_cli.py",
    "test_entry_script.py",
    "test_demo.py",
    "test_phone.py",
)
"""Tests that launch the bot or a browser, wait in real time, or work through hundreds of
days or boards."""


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if any(item.path.is_relative_to(Path(__file__).parent / name) for name in SLOW):
            item.add_marker("slow")
