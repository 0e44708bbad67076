"""Custom ids: `dg1:action:argument:…`. Each holds all that its handler needs to resume.

Posted buttons live for good, so an action's arguments may only grow, at the end and with defaults.
"""

from solvers import InputError

VERSION = "dg1"
MAX_LENGTH = 100
TWIN_MARK = "~"
"""What follows it only tells apart two components of a message that do the same thing."""


def custom_id(action: str, *arguments: object) -> str:
    fields = ["" if a is None else str(int(a) if isinstance(a, bool) else a) for a in arguments]
    return ":".join([VERSION, action, *fields])


def parse(text: str) -> tuple[str, list[str]]:
    version, *fields = text[:MAX_LENGTH].partition(TWIN_MARK)[0].split(":")
    if version != VERSION or not fields:
        raise InputError("button-unknown")
    return fields[0], fields[1:]
