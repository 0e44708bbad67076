"""Counts the interactions being answered, to cap them and to finish them before closing."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

log = logging.getLogger(__name__)

MOST_HANDLERS = 640
"""Each may hold a socket, and a process often has only 1,024 file descriptors."""
MOST_REFUSALS = 100
"""Room beyond the handlers for replies that only say to try again."""
MOST_PUT_OFF = 200
WARNING_GAP_SECONDS = 60
RUSH_COUNT, RUSH_SECONDS = 20, 0.2
"""So many interactions in so long are a rush."""


class InFlight:
    """The tasks that are answering an interaction: running its handler, or refusing it."""

    def __init__(self) -> None:
        self.is_closing = False
        self._handlers: set[asyncio.Task[Any]] = set()
        self._refusals: set[asyncio.Task[Any]] = set()
        self._put_off: set[asyncio.Task[None]] = set()
        self._warned_at = float("-inf")
        self._arrivals = deque([float("-inf")] * RUSH_COUNT, RUSH_COUNT)

    def is_rush(self) -> bool:
        return time.perf_counter() - self._arrivals[0] < RUSH_SECONDS

    @property
    def can_handle(self) -> bool:
        return not self.is_closing and len(self._handlers) < MOST_HANDLERS

    @property
    def can_refuse(self) -> bool:
        return len(self._handlers) + len(self._refusals) < MOST_HANDLERS + MOST_REFUSALS

    @contextmanager
    def track(self, *, refusal: bool = False) -> Iterator[None]:
        """Count the current task for the length of the block."""
        tasks, task = self._refusals if refusal else self._handlers, asyncio.current_task()
        assert task is not None
        tasks.add(task)
        self._arrivals.append(time.perf_counter())
        try:
            yield
        finally:
            tasks.discard(task)

    def later(self, seconds: float, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Send something after a wait, holding no handler's place meanwhile."""

        async def wait_and_work() -> None:
            await asyncio.sleep(seconds)
            await work()

        if len(self._put_off) < MOST_PUT_OFF:
            self._put_off.add(task := asyncio.create_task(wait_and_work()))
            task.add_done_callback(self._put_off.discard)

    def warn_if_full(self) -> None:
        """Log that the cap has been reached, at most once a minute."""
        if not self.is_closing and time.monotonic() - self._warned_at >= WARNING_GAP_SECONDS:
            self._warned_at = time.monotonic()
            log.warning("%d replies are in flight; refusing new ones.", len(self._handlers))

    async def finish_handlers(self, seconds: float) -> None:
        await _finish(self._handlers, seconds)

    async def finish_refusals(self, seconds: float) -> None:
        for task in self._put_off:
            task.cancel()
        await _finish(self._refusals, seconds)


async def _finish(tasks: set[asyncio.Task[Any]], seconds: float) -> None:
    """Wait for the tasks that exist now, and cancel those that take longer than `seconds`."""
    if not tasks:
        return
    _, late = await asyncio.wait(set(tasks), timeout=seconds)
    if late:
        log.warning("Closing with %d unfinished replies.", len(late))
        for task in late:
            task.cancel()
        await asyncio.wait(late)
