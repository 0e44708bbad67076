"""Settings for a process that does nothing but run the bot. `make bench` shows what they buy."""

import asyncio
import ctypes
import gc
import os
import platform
import sys
import threading
import time
from contextlib import suppress

from bot.locales import LANGUAGES, catalogue
from bot.runtime.app import App
from bot.runtime.renderer import warm_up
from bot.screens.boards import upcoming_animation
from bot.storage import boards

THREAD_SWITCH_SECONDS = 0.001
"""With Python's usual 5 ms, drawing would hold up the event loop each time that it wakes."""

ONE_CORE_SWITCH_SECONDS = 0.005
CHOOSE_CORE_SECONDS = 10
MOST_BOARDS_AT_START = 1000
DRAWING_AT_START_SECONDS = 12

_M_ARENA_MAX = -8
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def before_threads() -> None:
    sys.setswitchinterval(THREAD_SWITCH_SECONDS)
    if _GLIBC:
        # By default each thread keeps a heap of its own, as large as its busiest moment.
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def _draw_todays_animations(bot: App) -> None:
    """Draw those that the disk lacks. With more boards than there is time for, draw none."""
    today = bot.db.transact(boards.open_daily, bot.clock.now(), MOST_BOARDS_AT_START + 1)
    deadline = time.monotonic() + DRAWING_AT_START_SECONDS
    for board in today if len(today) <= MOST_BOARDS_AT_START else ():
        if time.monotonic() < deadline:
            bot.renderer.keep(upcoming_animation(board.puzzle))


def before_serving(bot: App) -> None:
    warm_up()
    _draw_todays_animations(bot)
    for language in LANGUAGES:
        catalogue(language)
    # What is left is never freed, so the collector need not keep walking it.
    gc.collect()
    gc.freeze()
    gc.set_threshold(5000)


def give_back_memory() -> None:
    if _GLIBC:
        _GLIBC.malloc_trim(0)


async def keep_to_one_core() -> None:
    """Keep every thread on one core, on Linux.

    Only one thread runs Python at a time, and handing that turn from core to core costs half as
    much again as the work. Now and then the system chooses the core afresh, in case it is crowded.
    """
    if sys.platform != "linux" or _GLIBC is None:
        return
    with suppress(OSError):
        allowed = os.sched_getaffinity(0)
        sys.setswitchinterval(ONE_CORE_SWITCH_SECONDS)
        while (core := _GLIBC.sched_getcpu()) >= 0:
            _move_threads({core})
            await asyncio.sleep(CHOOSE_CORE_SECONDS)
            _move_threads(allowed)
            await asyncio.sleep(0.02)


def _move_threads(cores: set[int]) -> None:
    for thread in threading.enumerate():
        with suppress(ProcessLookupError):
            os.sched_setaffinity(thread.native_id or 0, cores)
        # A thread that wakes then waits for the running one, which would only stop it again.
        # A sandbox may refuse this, and the threads must still move.
        with suppress(OSError):
            os.sched_setscheduler(thread.native_id or 0, os.SCHED_BATCH, os.sched_param(0))
