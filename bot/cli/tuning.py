"""Settings for a process that does nothing but run the bot. `make bench` shows what they buy."""

import ctypes
import gc
import platform
import sys

from bot.locales import LANGUAGES, catalogue
from bot.runtime.renderer import warm_up

THREAD_SWITCH_SECONDS = 0.001
"""With Python's usual 5 ms, drawing would hold up the event loop each time that it wakes."""

_M_ARENA_MAX = -8
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def before_threads() -> None:
    sys.setswitchinterval(THREAD_SWITCH_SECONDS)
    if _GLIBC:
        # By default each thread keeps a heap of its own, as large as its busiest moment.
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def before_serving() -> None:
    warm_up()
    for language in LANGUAGES:
        catalogue(language)
    # What is left is never freed, so the collector need not keep walking it.
    gc.collect()
    gc.freeze()


def give_back_memory() -> None:
    if _GLIBC:
        _GLIBC.malloc_trim(0)
