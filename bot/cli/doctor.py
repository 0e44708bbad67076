"""`doctor`: checks an installation without Discord, and says how to mend each failure."""

import asyncio
import shutil
import socket
import tempfile
from argparse import Namespace
from collections.abc import Callable
from io import BytesIO
from pathlib import Path

import discord
from PIL import Image

import rendering
from bot import locales
from bot.cli import address, health, probe, settings
from bot.cli.failure import Failure
from bot.cli.settings import Settings
from bot.runtime.app import App
from bot.storage.engine import backups, schema
from bot.storage.engine.schema import StorageError
from bot.web import INSTANCE, site
from bot.when import zones
from solvers import GAMES

LEAST_FREE_MB = 50
_REINSTALL = "Install Daily Grid again, in a new virtual environment."


def _settings(chosen: Settings) -> str:
    chosen.check_token()
    chosen.check_log_level()
    chosen.check_heartbeat_url()
    return "a token is set; only Discord can say whether it is right"


def _folder(chosen: Settings) -> str:
    chosen.check_data_dir()
    folder = chosen.data_dir.resolve()
    nearest = next(path for path in (folder, *folder.parents) if path.exists())
    try:
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise settings.cannot_write(nearest, error) from None
    free = shutil.disk_usage(nearest).free // 2**20
    if free < LEAST_FREE_MB:
        raise Failure(f"Only {free} MB is free in {nearest}. Make room on that disk.")
    return f"{folder}, with {free:,} MB free"


def _database(chosen: Settings) -> str:
    path = chosen.database
    version = backups.format_of(path, thorough=True)
    if not version:
        return "none yet; the first run makes it"
    try:
        path.open("r+b").close()
    except OSError as error:
        raise Failure(f"Cannot write {path}: {error.strerror}. Give it to this user.") from None
    if version < len(schema.migrations()):
        return f"format {version}; the next run backs it up and upgrades it"
    return f"format {version}, intact"


def _backups(chosen: Settings) -> str:
    if failure := backups.failure(chosen.database):
        raise Failure(failure)
    latest = backups.latest(chosen.database)
    return f"the latest is from {latest:%Y-%m-%d %H:%M} UTC" if latest else "none yet"


def _drawing(_: Settings) -> str:
    for game in GAMES.values():
        for draw in (rendering.draw_solution, rendering.animate_solution):
            Image.open(BytesIO(draw(game.example))).load()
    return "pictures and animations"


def _catalogues(_: Settings) -> str:
    found = {language: locales.keys(language) for language in locales.LANGUAGES}
    for language, present in found.items():
        if missing := sorted(set().union(*found.values()) - present):
            raise Failure(
                f"{language} lacks {len(missing)} messages, such as {missing[0]}. {_REINSTALL}"
            )
    zones.zone(zones.read_zone("tokyo"))
    return f"{', '.join(found)}, and the time zones"


def _touch_board(chosen: Settings) -> str:
    if not chosen.public_url:
        return "off; set DAILY_GRID_PUBLIC_URL to turn it on"
    address.check(chosen.public_url)
    running = health.of_running_bot(chosen.data_dir)
    if running and running.touch_board_fault:
        raise Failure(running.touch_board_fault)
    asyncio.run(probe.check_not_in_tailnet(chosen.public_url))
    if running and running.instance:
        asyncio.run(probe.load_page(chosen, running.instance))
        return f"{chosen.public_url} reaches this bot"
    with address.open_port(chosen.listen) as listener, tempfile.TemporaryDirectory() as folder:
        asyncio.run(_load_from_stand_in(chosen, listener, Path(folder)))
    return f"{chosen.public_url} reaches {chosen.listen}, where the bot will listen"


async def _load_from_stand_in(chosen: Settings, listener: socket.socket, folder: Path) -> None:
    """With no bot to answer, one with an empty database takes its place on the port."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with App(folder) as bot, site.serving(bot, chosen.public_url, listener):
        await probe.load_page(chosen, INSTANCE)


_CHECKS: dict[str, Callable[[Settings], str]] = {
    "settings": _settings,
    "data folder": _folder,
    "database": _database,
    "backups": _backups,
    "drawing": _drawing,
    "catalogues": _catalogues,
    "touch board": _touch_board,
}


def doctor(options: Namespace) -> None:
    chosen = settings.load()
    if options.health:
        print(health.check(chosen.data_dir))
        return
    failed = []
    for name, check in _CHECKS.items():
        try:
            print(f"ok    {name}: {check(chosen)}")
        except Exception as error:
            advised = isinstance(error, Failure | StorageError)
            print(f"FAIL  {name}: {error if advised else f'{error!r}. {_REINSTALL}'}")
            failed.append(name)
    if failed:
        raise Failure(f"These checks failed: {', '.join(failed)}.")
