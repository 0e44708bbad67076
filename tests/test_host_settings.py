"""Settings as people paste them, and the warning about a container's data folder."""

import os
from pathlib import Path

import pytest

from bot import main
from bot.cli import container, settings
from bot.cli.failure import Failure

TOKEN = "abc.DEF_ghi-123"


@pytest.fixture(autouse=True)
def clean(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.startswith(("DAILY_GRID_", "DISCORD_", "KUBERNETES_", "container")):
            monkeypatch.delenv(name)


@pytest.mark.parametrize(
    "form", ["<{}>", '"{}"', "'{}'", "“{}”", "`{}`", '"<{}>"', '"Bot {}"', "Bot <{}>", "< {} >"]
)
def test_a_token_is_unwrapped(form, monkeypatch):
    Path(".env").write_text(f"DISCORD_TOKEN={form.format(TOKEN)}\n", "utf-8")
    assert settings.load().token == TOKEN
    monkeypatch.setenv("DISCORD_TOKEN", form.format("other"))
    assert settings.load().token == "other"


@pytest.mark.parametrize("token", [f"<{TOKEN}", f'{TOKEN}"', '""', "<your token>"])
def test_a_half_wrapped_or_missing_token_is_refused(token, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", token)
    with pytest.raises(Failure, match="DISCORD_TOKEN"):
        settings.load().check_token()


@pytest.mark.parametrize("path", [r"C:\bots\new", "C:\\bots\\", r"\\nas\tom's #1", r".\table"])
@pytest.mark.parametrize("form", ['DAILY_GRID_DATA="{}"', 'export DAILY_GRID_DATA = "{}" # "a"'])
@pytest.mark.parametrize("escaped", [False, True])
def test_a_windows_path_keeps_its_backslashes(path, form, escaped):
    line = form.format(path.replace("\\", "\\\\") if escaped else path)
    Path(".env").write_bytes(f'{line}\r\nDISCORD_TOKEN="{TOKEN}"\r\n'.encode())
    assert (settings.load().data_dir, settings.load().token) == (Path(path), TOKEN)


@pytest.mark.parametrize("url", ["secret", "ftp://secret", "http://[secret", "http://a:secret"])
def test_doctor_refuses_a_bad_heartbeat_without_showing_it(url, monkeypatch, capsys):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setenv("DAILY_GRID_HEARTBEAT_URL", url)
    assert main(["doctor"]) == 2
    said = "".join(capsys.readouterr())
    assert "HEARTBEAT_URL must be" in said
    assert "secret" not in said + repr(settings.load())


@pytest.fixture
def mounts(tmp_path, monkeypatch):
    file = tmp_path / "mounts"
    file.write_text(
        "overlay / overlay rw 0 0\n/dev/a /vol ext4 rw 0 0\n"
        "tmpfs /vol/ram tmpfs rw 0 0\n/dev/b /my\\040disk ext4 rw 0 0\n"
    )
    monkeypatch.setattr(container, "MOUNTS", file)
    monkeypatch.setattr(container, "MARKERS", (tmp_path / "marker",))


@pytest.mark.parametrize(
    ("folder", "lost"),
    {
        "/vol": False,
        "/vol/a/b": False,
        "/my disk": False,
        "/volume": True,
        "/vol/ram": True,
    }.items(),
)
def test_only_a_container_without_a_volume_is_warned(mounts, folder, lost):
    assert container.warning(Path(folder)) is None
    Path("marker").touch()
    assert bool(container.warning(Path(folder))) == lost


def test_doctor_warns_and_still_passes(mounts, monkeypatch, capsys):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setenv("container", "oci")
    assert main(["doctor"]) == 0
    assert "will erase the scores" in capsys.readouterr().out


@pytest.mark.parametrize(
    "line",
    [
        *("{}: /srv", "set {}=/srv", '{}="/srv', "{}_DIR=/srv", "{}＝/srv", "daily_grid_data=/srv"),
        "DIALY_GRID_DATA=/srv",
        'OTHER="open\n{}="/srv"',
    ],
)
def test_a_line_that_sets_nothing_is_reported(line, monkeypatch, capsys):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    Path(".env").write_text(f"# DAILY_GRID_DATA\n{line.format('DAILY_GRID_DATA')}\n", "utf-8")
    assert main(["doctor"]) == 0
    number = 2 + line.count("\n")
    assert f"Line {number} of .env is ignored. Write DAILY_GRID_DATA=" in capsys.readouterr().out


def test_a_token_that_is_not_read_is_explained_and_not_shown():
    Path(".env").write_text(f"DISCORD_TOKEN: {TOKEN}\n")
    with pytest.raises(Failure, match=r"Line 1 of \.env is ignored") as raised:
        settings.load().check_token()
    assert TOKEN not in str(raised.value)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DAILY_GRID_DATA_DIR", "/srv"),
        ("DAILY_GRID_DATA", "$HOME/a"),
        ("DAILY_GRID_DATA", r"%TEMP%\a"),
    ],
)
def test_a_variable_that_will_not_do_what_it_seems_to_is_reported(name, value, monkeypatch):
    Path(".env").write_text((Path(__file__).parents[1] / ".env.example").read_text())
    monkeypatch.setenv("DAILY_GRID_PORT", "tcp://10.0.0.1:80")
    assert settings.load().warnings == ()
    monkeypatch.setenv(name, value)
    (warning,) = settings.load().warnings
    assert warning.startswith(name) and value not in warning


@pytest.mark.parametrize(
    ("name", "text", "told"),
    [
        ("notes.txt", "", "no file named .env in {}. Copy .env.example"),
        (".env.txt", f"DISCORD_TOKEN={TOKEN}", "no file named .env in {}. There is a .env.txt"),
        (
            ".env",
            f"TOKEN={TOKEN}",
            "{}/.env was read, and it has no DISCORD_TOKEN line. It sets TOKEN",
        ),
        (".env", TOKEN, "{}/.env was read, and it has no DISCORD_TOKEN line. Add one"),
        (".env", "DISCORD_TOKEN=", "{}/.env was read, and its DISCORD_TOKEN line is empty"),
    ],
)
def test_a_missing_token_names_the_file_and_what_it_lacked(name, text, told, tmp_path, capsys):
    Path(name).write_text(text)
    assert main(["run"]) == 2
    error = capsys.readouterr().err
    assert told.format(tmp_path) in error and TOKEN not in error
