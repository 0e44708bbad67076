"""`run`: the bot as a process."""

import asyncio
import gc
import logging
import signal
from argparse import Namespace
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import NoReturn

import aiohttp
import discord

from bot.cli import health, heartbeat, settings, touch_board
from bot.cli.failure import Failure
from bot.cli.settings import Settings
from bot.client import GridBot
from bot.runtime.message import CONNECTION_ERRORS
from bot.runtime.renderer import warm_up
from bot.schedule import stocking
from bot.storage.engine import backups
from bot.web import INSTANCE

log = logging.getLogger(__name__)

YOUNG_OBJECTS = 5000
_REJECTED = (
    "Discord rejected DISCORD_TOKEN. Reset it on the Bot page of the developer portal, "
    "and paste the new one in."
)
_UNVERIFIED = (
    "Python cannot verify Discord's certificate. On macOS, run Install Certificates.command in "
    "Python's folder under Applications. Elsewhere, install the ca-certificates package, and "
    "check this machine's date and any proxy."
)
_BAD_TOKEN_CLOSE = 4004
_DISALLOWED_INTENTS_CLOSE = 4014
_PERMANENT_CLOSES = (4012, 4013, _DISALLOWED_INTENTS_CLOSE)
"""Discord refuses this release's API version or intents, and would again after a restart."""


class _Redacting(logging.Formatter):
    """A log formatter that hides the token, in tracebacks too."""

    def __init__(self, secret: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secret = secret

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._secret, "[token]")


def _set_up_logging(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    # At DEBUG these would log every payload, with players' names and answers.
    for library in ("discord", "PIL", "asyncio", "filelock"):
        logging.getLogger(library).setLevel(max(logging.WARNING, logging.root.level))
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def run(_: Namespace) -> None:
    """Run the bot until a signal stops it. Any other end raises `Failure`."""
    chosen = settings.load()
    chosen.check_token()
    chosen.check_log_level()
    chosen.check_data_dir()
    _set_up_logging(chosen.log_level, chosen.token)
    with settings.lock_data_dir(chosen.data_dir):
        try:
            asyncio.run(_serve(chosen))
        finally:
            with suppress(OSError):
                (chosen.data_dir / health.FILE_NAME).unlink()


def _closed_with(code: int) -> Failure:
    """The failure for a gateway close code that discord.py does not reconnect after."""
    if code == _BAD_TOKEN_CLOSE:
        return Failure(_REJECTED)
    if code in _PERMANENT_CLOSES:
        return Failure(f"Discord refuses this release (close code {code}). Upgrade the bot.")
    return Failure(f"Discord closed the connection (code {code}). Restart the bot.", 1)


async def _connect(bot: GridBot, token: str) -> NoReturn:
    """Log in and run the gateway loop. Its end has status 1, unless no restart would help."""
    try:
        await bot.start(token)
    except discord.LoginFailure:
        raise Failure(_REJECTED) from None
    except discord.PrivilegedIntentsRequired:
        raise _closed_with(_DISALLOWED_INTENTS_CLOSE) from None
    except discord.ConnectionClosed as error:
        raise _closed_with(error.code) from None
    except discord.RateLimited as limit:
        minutes = int(limit.retry_after // 60) + 1
        raise Failure(
            f"Discord is limiting this bot. Start it again in {minutes} min.", 1
        ) from None
    except aiohttp.ClientConnectorCertificateError as error:
        raise Failure(f"{_UNVERIFIED} ({error.certificate_error})", 1) from None
    except (discord.HTTPException, discord.GatewayNotFound, *CONNECTION_ERRORS) as error:
        cause = (str(error) or type(error).__name__).replace(token, "[token]")
        raise Failure(f"Cannot reach Discord. Check the network. ({cause:.200})", 1) from None
    except Exception:
        log.exception("The bot failed while starting or connected.")
    raise Failure("The connection to Discord ended unexpectedly. Restart the bot.", 1)


async def _serve(chosen: Settings) -> None:
    """Run the bot and its health report until a signal comes or either of them fails."""
    data_dir, token = chosen.data_dir, chosen.token
    bot = GridBot(data_dir)
    # The collector stops every thread. Spare it the loaded code, and the objects of a single reply.
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        # Unlike the loop's own signal handlers, this works on Windows too.
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with bot, AsyncExitStack() as stack:
        await touch_board.start(bot, chosen, stack)
        tasks = [
            asyncio.create_task(work)
            for work in (_connect(bot, token), _report_health(bot, data_dir), stop.wait())
        ]
        # Not waited for: their end must not stop the bot.
        extras = [
            asyncio.create_task(work)
            for work in (
                _warn_and_beat(bot, chosen),
                _warm_up(bot),
                _stock(bot),
                _retry_writing(bot),
                touch_board.watch(bot, chosen),
            )
        ]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            await bot.close()
            for task in done:
                task.result()
        finally:
            for task in (*tasks, *extras):
                task.cancel()
            await asyncio.gather(*tasks, *extras, return_exceptions=True)
    log.info("Stopped.")


async def _warm_up(bot: GridBot) -> None:
    """Draw the usual sprites while discord.py waits for its list of servers."""
    await bot.wait_for("shard_connect")
    await asyncio.to_thread(warm_up)


async def _stock(bot: GridBot) -> None:
    await bot.readiness.first_up.wait()
    await stocking.keep_stocked(bot)


async def _warn_and_beat(bot: GridBot, chosen: Settings) -> None:
    """Log the touch board's state and a bad heartbeat address, or else send any heartbeat.

    It waits for the connection, so that a failed start stays one line.
    """
    await bot.readiness.first_up.wait()
    if bot.links:
        log.info("The touch board is at %s, served from %s.", chosen.public_url, chosen.listen)
    elif bot.touch_board_fault:
        log.error("%s", bot.touch_board_fault)
    try:
        chosen.check_heartbeat_url()
    except Failure as failure:
        log.warning("%s", failure)
        return
    if chosen.heartbeat_url:
        await heartbeat.beat(chosen.heartbeat_url, lambda: not _status(bot).problem)


def _status(bot: GridBot) -> health.Status:
    up = bot.readiness.up
    return health.Status(
        up.count,
        up.others,
        bot.readiness.long_down,
        bot.scheduler.is_alive,
        backups.failure(bot.db.path),
        INSTANCE if bot.links else None,
        bot.db.failure,
        bot.touch_board_fault,
    )


async def _retry_writing(bot: GridBot) -> None:
    while True:
        await asyncio.sleep(health.WRITE_SECONDS)
        if bot.db.failure:
            await bot.db.retry_writing()


async def _report_health(bot: GridBot, data_dir: Path) -> None:
    """Keep writing the file that `doctor --health` reads."""
    while True:
        status = _status(bot)
        await asyncio.to_thread(health.write, data_dir, status)
        await asyncio.sleep(1 if status.problem or status.down else health.WRITE_SECONDS)
