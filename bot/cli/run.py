"""`run`: the bot as a process."""

import asyncio
import logging
import signal
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

import discord

from bot.cli import health, settings, tuning
from bot.cli.failure import Failure
from bot.client import GridBot
from bot.runtime.message import CONNECTION_ERRORS

log = logging.getLogger(__name__)

_REJECTED = (
    "Discord rejected DISCORD_TOKEN. Reset it on the Bot page of the developer portal, "
    "and paste the new one in."
)
_BAD_TOKEN_CLOSE = 4004


class _Redacting(logging.Formatter):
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
    chosen = settings.load()
    chosen.check_token()
    chosen.check_log_level()
    _set_up_logging(chosen.log_level, chosen.token)
    tuning.before_threads()
    with settings.lock_data_dir(chosen.data_dir):
        try:
            asyncio.run(_serve(chosen.data_dir, chosen.token))
        except discord.LoginFailure:
            raise Failure(_REJECTED) from None
        except discord.ConnectionClosed as error:
            refused = f"Discord closed the connection for good (code {error.code})."
            raise Failure(_REJECTED if error.code == _BAD_TOKEN_CLOSE else refused) from None
        except (discord.HTTPException, discord.GatewayNotFound, *CONNECTION_ERRORS) as error:
            cause = (str(error) or type(error).__name__).replace(chosen.token, "[token]")
            raise Failure(f"Cannot reach Discord. Check the network. ({cause:.200})", 1) from None
        finally:
            with suppress(OSError):
                (chosen.data_dir / health.FILE_NAME).unlink()


async def _serve(data_dir: Path, token: str) -> None:
    bot = GridBot(data_dir)
    tuning.before_serving()
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        # Unlike the loop's own signal handlers, this works on Windows too.
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with bot:
        running = asyncio.create_task(bot.start(token))
        others = [
            asyncio.create_task(stop.wait()),
            asyncio.create_task(_report_health(bot, data_dir)),
        ]
        try:
            await asyncio.wait([running, *others], return_when=asyncio.FIRST_COMPLETED)
            if running.done():
                running.result()
            await bot.close()
        finally:
            for task in (running, *others):
                task.cancel()
            await asyncio.gather(running, *others, return_exceptions=True)
    log.info("Stopped.")


async def _report_health(bot: GridBot, data_dir: Path) -> None:
    while True:
        alive = (bot.is_online, bot.scheduler.is_alive)
        # If it cannot be written, its age tells the story.
        with suppress(OSError):
            await asyncio.to_thread(health.write, data_dir, *alive)
        tuning.give_back_memory()
        await asyncio.sleep(health.WRITE_SECONDS if all(alive) else 1)
