import shutil
from contextlib import closing
from random import Random

import pytest

from bot.storage.upkeep import meta
from solvers import Level
from tests.play.harness import OTHER_SERVER, SERVER, Grid


@pytest.fixture(scope="session")
def template(tmp_path_factory):
    folder = tmp_path_factory.mktemp("template")
    grid = Grid(folder)
    with closing(grid.db):
        grid.run(meta.put, "secret", b"fixed for tests")
        for league in (SERVER, OTHER_SERVER):
            grid.configure(league, games="bomber paths", level=Level.EASY)
    return folder


@pytest.fixture
def grid(template, tmp_path, monkeypatch):
    """Two servers that chose easy Bomber and Pathfinder. Every run sees the same boards."""
    monkeypatch.setattr("secrets.randbits", Random(0).getrandbits)
    grid = Grid(shutil.copytree(template, tmp_path / "data"))
    with closing(grid.db):
        yield grid


@pytest.fixture
def ann(grid):
    return grid.player(1, "Ann")


@pytest.fixture
def bob(grid):
    return grid.player(2, "Bob")


@pytest.fixture
def cat(grid):
    return grid.player(3, "Cat")
