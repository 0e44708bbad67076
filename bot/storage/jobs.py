"""Slow work that an operation needs, such as making a board, done off the database thread.

An operation asks for a result. If it is not there yet, the transaction is rolled back, a worker
computes the result, and the operation runs again from its start.
"""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeVar

from bot.storage.sql import Tx

T = TypeVar("T")


class Job(NamedTuple):
    """A call to make. Operations that wait for an equal shared job at once get one result."""

    work: Callable[..., Any]
    arguments: tuple[Hashable, ...]
    is_shared: bool = True


class Pending(Exception):
    """The operation cannot go on until this job is done."""

    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self.job = job


def result_of(tx: Tx, work: Callable[..., T], *arguments: Hashable, is_shared: bool = True) -> T:
    """`work(*arguments)`, computed outside the transaction."""
    job = Job(work, arguments, is_shared)
    if job not in tx.job_results:
        raise Pending(job)
    result: T = tx.job_results[job]
    return result
