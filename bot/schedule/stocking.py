"""Keeps spare logic boards in stock, so that no player waits while one is made."""

import asyncio
import logging

from bot.play.dealing import supply
from bot.runtime.app import App
from bot.schedule.lane import RETRY_SECONDS

log = logging.getLogger(__name__)

CHECK_SECONDS = 5


async def keep_stocked(bot: App, enough: int | None = None) -> None:
    """Make spare boards, the scarcest kind first, until cancelled."""
    while True:
        try:
            if kind := await bot.db.run(supply.scarcest, enough):
                await bot.db.run(supply.add_spare, kind)
            else:
                await asyncio.sleep(CHECK_SECONDS)
        except Exception as error:
            log.error("A spare board was not made; trying again. %s", error)
            await asyncio.sleep(RETRY_SECONDS)
