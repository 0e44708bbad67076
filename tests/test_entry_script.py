"""The image's entry script by itself, with a stand-in for `daily-grid`."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[1] / "deploy/entrypoint.sh"

pytestmark = pytest.mark.skipif(
    not shutil.which("setpriv") or os.getuid() != 0, reason="needs root and setpriv"
)


@pytest.fixture
def image():
    # Other users cannot enter `tmp_path`.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copy(SCRIPT, folder)
        (folder / "daily-grid").write_text('#!/bin/sh\necho "$(id -u) $(id -G) $*"\n')
        for path in (folder, *folder.iterdir()):
            path.chmod(0o755)
        yield folder


def start(image, data, *arguments, **how):
    env = {"PATH": f"{image}:/usr/bin:/bin", "DAILY_GRID_DATA": str(data)}
    command = ["sh", image / "entrypoint.sh", *arguments]
    return subprocess.check_output(command, env=env, cwd=image, text=True, timeout=20, **how)


def test_a_root_owned_volume_is_handed_over_and_root_is_dropped(image):
    data = image / "my data"
    (data / "backups").mkdir(parents=True, mode=0o700)
    ours = [data / "daily-grid.db", data / "daily-grid.db-wal", data / "backups/old.db"]
    others = [data / "notes.txt", image / "outside"]
    for path in ours + others:
        path.touch()
    (data / "link.db").symlink_to(image / "outside")
    assert start(image, data, "run") == "10001 10001 run\n"
    assert {path.stat().st_uid for path in (data, data / "last-start", *ours)} == {10001}
    assert {path.stat().st_uid for path in others} == {0}


def test_a_missing_folder_is_made_even_if_quoted(image):
    assert start(image, f'"{image}/a/b"', "doctor") == "10001 10001 doctor\n"
    assert (image / "a/b").stat().st_uid == 10001


def test_another_user_is_kept(image):
    how = {"user": 1234, "group": 1234, "extra_groups": []}
    assert start(image, image, "doctor", **how) == "1234 1234 doctor\n"
