import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date
from math import comb

import pytest
from PIL import Image

from bot import main
from bot.cli.settings import lock_data_dir
from bot.storage import meta
from bot.storage.database import Database


@pytest.fixture(autouse=True)
def clean_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "DAILY_GRID_DATA", "DAILY_GRID_LOG_LEVEL"):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / "paths.txt").write_text("E23\n2X2\n12S\n")
    (tmp_path / "bomber.txt").write_text("G.G\n#G#\n..G\n")


@pytest.fixture
def run(capsys):
    def run(line, status=0):
        assert main(line.split()) == status
        out, err = capsys.readouterr()
        assert err.count("\n") == (1 if status else 0)
        return out + err

    return run


def store(folder, value):
    db = Database(folder, date(2026, 1, 1))
    db.transact(meta.put, "marker", value)
    return db


def marker(path):
    with closing(sqlite3.connect(path)) as db:
        return meta.get(db, "marker")


def test_solve_reads_standard_input():
    command = [sys.executable, "-m", "bot", "solve", "paths", "-", "--json"]
    done = subprocess.run(command, input=b"E23/2X2/12S", capture_output=True, check=True)
    assert json.loads(done.stdout) == {
        "score": 7,
        "count": 1,
        "route": ["C3", "C2", "C1", "B1", "A1"],
    }


def test_solve_marks_the_solution_and_draws_it(run):
    assert "1 x * x\n2 # x #\n3 . + G" in (out := run("solve bomber bomber.txt --png out.png"))
    assert "B1 takes out 3." in out
    assert Image.open("out.png").format == "PNG"
    assert json.loads(run("solve bomber bomber.txt --bombs 2 --json")) == {
        "kills": 4,
        "best": [["B1", "A3"], ["B1", "B3"]],
    }


def test_a_count_of_many_digits_is_printed_whole(run, tmp_path):
    (tmp_path / "ones.txt").write_text(
        "\n".join(["E" + "1" * 79, *["1" * 80] * 78, "1" * 79 + "S"])
    )
    assert f"by {comb(158, 79)} routes." in run("solve paths ones.txt")


def test_generate_repeats_for_a_seed(run):
    line = "generate bomber --level expert --seed 5 --count 3 --json"
    boards = [json.loads(row) for row in run(line + " --png b.png").splitlines()]
    assert boards == [json.loads(row) for row in run(line).splitlines()]
    assert [board["bombs"] for board in boards] == [2, 2, 2]
    assert len({tuple(board["board"]) for board in boards}) == 3
    assert os.path.exists("b-3.png")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve paths bomber.txt", 'Row 1, column 1 (A1): unknown symbol "G"'),
        ("solve paths missing.txt", "missing.txt: No such file"),
        ("solve paths paths.txt --bombs 2", "--bombs does not apply"),
        ("solve paths paths.txt --png no/out.png", "No such file"),
        ("solve chess paths.txt", "invalid choice"),
        ("generate paths --count 0", "at least 1"),
        ("", "required"),
        ("run", "DISCORD_TOKEN is not set"),
        ("backup out.db", "no database"),
        ("restore missing.db", "no file"),
        ("restore paths.txt", "not a Daily Grid database"),
    ],
)
def test_bad_input_gets_one_line(run, line, cause):
    assert cause in run(line, 2)


def test_the_demo_says_what_to_install(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "simcord", None)
    assert 'pip install ".[demo]"' in run("demo", 2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_doctor_passes_with_a_dot_env_however_it_was_saved(run, tmp_path, encoding):
    (tmp_path / ".env").write_text('DISCORD_TOKEN="a.b.c"\r\nDAILY_GRID_DATA=my data\r\n', encoding)
    store(tmp_path / "my data", 1).close()
    out = run("doctor")
    assert (out.count("ok  "), "intact" in out, "a.b.c" in out) == (5, True, False)


def test_doctor_names_each_failure_and_its_cure(run, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/daily-grid.db").write_bytes(b"junk" * 999)
    out = run("doctor", 2)
    assert "FAIL  settings: DISCORD_TOKEN is not set. Copy .env.example" in out
    assert "`daily-grid restore`" in out
    assert "No bot is running" in run("doctor --health", 1)


def test_backup_and_restore(run, tmp_path):
    live = store(tmp_path / "data", "old")
    run("backup copy.db")
    assert "already exists" in run("backup copy.db", 2)
    assert (tmp_path / "copy.db").stat().st_mode & 0o777 == 0o600
    live.transact(meta.put, "marker", "new")
    with lock_data_dir(tmp_path / "data"):
        assert "already running" in run("restore copy.db", 2)
    live.close()
    run("restore copy.db")
    assert marker(tmp_path / "data/daily-grid.db") == "old"
    assert [marker(path) for path in (tmp_path / "data").glob("replaced-*.db")] == ["new"]


def test_restore_refuses_an_empty_file_and_keeps_the_database(run, tmp_path):
    store(tmp_path / "data", "kept").close()
    (tmp_path / "empty.db").touch()
    assert "empty" in run("restore empty.db", 2)
    assert marker(tmp_path / "data/daily-grid.db") == "kept"
