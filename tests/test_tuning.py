import asyncio
import os
import sys

import pytest

from bot.cli import tuning


@pytest.mark.skipif(tuning._GLIBC is None, reason="needs glibc")
async def test_a_host_that_refuses_the_policy_leaves_no_thread_stuck_on_a_core(monkeypatch):
    moves = []

    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(sys, "setswitchinterval", lambda _: None)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {100, 101})
    monkeypatch.setattr(os, "sched_setaffinity", lambda _, cores: moves.append(cores))
    monkeypatch.setattr(os, "sched_setscheduler", refuse)
    monkeypatch.setattr(tuning, "CHOOSE_CORE_SECONDS", 0)
    task = asyncio.create_task(tuning.keep_to_one_core())
    await asyncio.sleep(0.01)
    task.cancel()
    assert {100, 101} in moves
