"""Every workaround that SimCord needs, for the demo and the tests. They touch its private parts."""

import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from importlib.resources import files
from typing import Any
from unittest.mock import patch

import simcord
from aiohttp import web
from simcord import interactions
from simcord.preview import Preview, _actions
from simcord.preview._server import PreviewServer

from bot.runtime.app import App
from bot.storage.upkeep import meta
from bot.web import site

QUICK_POLL_SECONDS = 0.001
PAGE_ADDITIONS = {"/app.js": "page.js", "/preview.css": "page.css"}


@dataclass
class Clients:
    """What SimCord leaves out of an interaction: each user's locale and kind of install."""

    locales: dict[int, str] = field(default_factory=dict)
    user_installs: set[int] = field(default_factory=set)


@contextmanager
def patched() -> Iterator[Clients]:
    """Add locales and install kinds to SimCord's interactions, and make it poll faster."""
    clients, original = Clients(), interactions.base_payload

    def base_payload(*args: Any, **kwargs: Any) -> Any:
        record, payload = original(*args, **kwargs)
        user_id, guild_id = kwargs["user_id"], kwargs["guild_id"]
        payload["locale"] = clients.locales.get(user_id, "en-US")
        installed_by_user = user_id in clients.user_installs
        owners = {"1": str(user_id)} if installed_by_user else {"0": str(guild_id or 0)}
        payload["authorizing_integration_owners"] = owners
        return record, payload

    defaults = simcord.Env._settle_internal.__kwdefaults__
    with (
        patch.object(interactions, "base_payload", base_payload),
        patch.dict(defaults or {}, idle=QUICK_POLL_SECONDS),
    ):
        yield clients


@contextmanager
def patched_page() -> Iterator[None]:
    """Add `page.js` and `page.css` to SimCord's page, and tell it the time with every update.

    By itself the page learns the time only on Refresh, so what has just happened seems yet to come.
    A press is also taken if the page has been updated since it was drawn, as Discord takes it.
    """
    specs = {
        kind: replace(spec, revision_bound=False) for kind, spec in _actions.ACTION_SPECS.items()
    }
    serve_file, publish = PreviewServer._static, Preview._publish

    async def serve_with_additions(server: PreviewServer, request: web.Request) -> Any:
        response = await serve_file(server, request)
        if name := PAGE_ADDITIONS.get(request.path):
            addition = files("bot.demo").joinpath(name).read_text(encoding="utf-8")
            # In a block of its own, the script's names cannot clash with SimCord's.
            response.text += f"\n{{\n{addition}}}\n" if name.endswith(".js") else addition
        return response

    def publish_with_time(preview: Preview, *args: Any, **kwargs: Any) -> None:
        preview._advance_presentation_time()
        publish(preview, *args, **kwargs)

    with (
        patch.object(PreviewServer, "_static", serve_with_additions),
        patch.object(Preview, "_publish", publish_with_time),
        patch.object(_actions, "ACTION_SPECS", specs),
    ):
        yield


@asynccontextmanager
async def touch_board(env: simcord.Env, bot: App, port: int = 0) -> AsyncIterator[None]:
    """Serve the touch board on a loopback port. Its requests see the simulated date."""
    listener = socket.create_server(("127.0.0.1", port))
    address = f"http://127.0.0.1:{listener.getsockname()[1]}"
    async with AsyncExitStack() as stack:
        with env.time_context():
            await stack.enter_async_context(site.serving(bot, address, listener))
        yield


def use_real_clock(env: simcord.Env) -> None:
    """Make the simulated clock run in real time. By itself it stands still between actions."""
    clock = env.backend.clock
    start = clock._epoch
    clock.now = lambda: datetime.now(UTC) + (clock._epoch - start)  # type: ignore[method-assign]


def move_clock(env: simcord.Env, seconds: float) -> None:
    """Jump the date without running each timer on the way, which would take far longer."""
    env.backend.clock._epoch += timedelta(seconds=seconds)


async def skip(env: simcord.Env, bot: App, seconds: float) -> None:
    """Jump the date as if the bot had been up all along."""
    move_clock(env, seconds)
    await bot.db.run(meta.put, "heartbeat", env.now().timestamp())
    bot.wake_scheduler(replan=True)


def rename_bot(env: simcord.Env, name: str) -> None:
    env.backend.bot_user.name = name


def writes(env: simcord.Env) -> int:
    """How many messages the bot has sent or edited."""
    return sum(each.method != "GET" for each in env.http_requests)


def republish(preview: Preview) -> bool:
    """Update the open pages, which otherwise change only after a press. False if one is under way.

    SimCord's own `refresh` would make a press at the same moment fail.
    """
    if is_idle := preview.env._operation_task is None:
        for page in tuple(preview._pages.values()):
            preview._publish(page, reason="refresh")
    return is_idle
