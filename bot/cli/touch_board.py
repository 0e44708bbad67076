"""The touch board in a running bot. No fault of it stops the bot."""

import asyncio
import logging
from contextlib import AsyncExitStack, suppress

from bot.cli import address, probe
from bot.cli.failure import Failure
from bot.cli.settings import Settings
from bot.client import GridBot
from bot.play.dealing import sizes
from bot.storage.engine.schema import StorageError
from bot.web import INSTANCE

log = logging.getLogger(__name__)

WATCH_SECONDS = 300
FAILURES_TO_BE_DOWN = 3


async def start(bot: GridBot, chosen: Settings, stack: AsyncExitStack) -> None:
    """Serve the touch board until the stack closes, or leave it off and note why."""
    if not chosen.public_url:
        return
    try:
        # A bot with no touch board need not load a web server, which takes 3 MB.
        from bot.web import site

        address.check(chosen.public_url)
        async with AsyncExitStack() as started:
            listener = started.enter_context(address.open_port(chosen.listen))
            await started.enter_async_context(site.serving(bot, chosen.public_url, listener))
            stack.push_async_exit(started.pop_all())
    except Exception as error:
        bot.turn_links_off(str(error) if isinstance(error, Failure) else f"It failed: {error!r}.")


async def watch(bot: GridBot, chosen: Settings) -> None:
    """Keep loading the page by its public address. While that fails, new boards are compact."""
    if not bot.links:
        return
    is_stored_as_down: bool | None = await bot.db.run(sizes.is_down, chosen.public_url)
    failures = FAILURES_TO_BE_DOWN if is_stored_as_down else 0
    # An operator who has mended the address and restarted should not have to wait.
    await asyncio.sleep(0 if failures else WATCH_SECONDS)
    while True:
        was_down = failures >= FAILURES_TO_BE_DOWN
        try:
            await probe.load_page(chosen, INSTANCE)
            failures = 0
        except Failure:
            failures += 1
        if bot.touch_board_fault:
            return
        if failures == FAILURES_TO_BE_DOWN:
            log.warning(
                "The touch board cannot be reached at its public address, so new logic boards "
                "are compact. Run `daily-grid doctor` to see why."
            )
        elif was_down and not failures:
            log.info("The touch board can be reached again.")
        if (is_down := failures >= FAILURES_TO_BE_DOWN) != is_stored_as_down:
            # After a fault of the disk, the next check stores it.
            is_stored_as_down = None
            with suppress(StorageError):
                await bot.db.run(sizes.note_address, chosen.public_url, not is_down)
                await bot.note_touch_board(is_working=not is_down)
                is_stored_as_down = is_down
        await asyncio.sleep(WATCH_SECONDS)
