"""`demo`: the real bot on a simulated server."""

import asyncio
from argparse import Namespace
from importlib.util import find_spec

from bot.cli.failure import Failure

_DEMO_MODULES = ("simcord", "markdown_it", "linkify_it")


def demo(options: Namespace) -> None:
    if not all(map(find_spec, _DEMO_MODULES)):
        raise Failure(
            'The demo needs the `demo` extra. In the checkout, run: pip install ".[demo]"'
        )
    from bot.demo.server import serve

    asyncio.run(serve(open_browser=not options.no_browser, with_crowd=options.crowd))
