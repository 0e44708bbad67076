"""One interaction, from its acknowledgement to its reply."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import Enum, auto
from typing import Any, Concatenate, ParamSpec, TypeVar
from weakref import WeakValueDictionary

import discord

from bot import locales
from bot.locales import Localizer
from bot.play.actor import Actor
from bot.runtime.app import App, now
from bot.runtime.message import CONNECTION_ERRORS, RenderedMessage
from bot.screens.screen import Audience, Screen, finished
from bot.storage import leagues
from bot.storage.sql import Tx

ALREADY_ACKNOWLEDGED = 40060
ATTEMPTS = 3
DEFER_AFTER_SECONDS = 0.75
"""Leaves over two of Discord's three seconds for the gateway, and for uploading a picture."""

_BODY_REFUSED = (400, 403, 413)
"""Statuses after which the interaction can still be answered with something else."""
_edit_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

P = ParamSpec("P")
T = TypeVar("T")


class Defer(Enum):
    """Where an interaction's reply goes, and so how it is deferred if it has to be."""

    PRIVATE = auto()
    """A new message for the player alone."""
    PUBLIC = auto()
    UPDATE = auto()
    """A change to the message that holds the button."""
    MANUAL = auto()
    """The handler calls `begin`, or sends a modal, before it waits for anything."""


class AcknowledgeFailed(Exception):
    """Discord would not take the first response, so the player can be told nothing."""


class Context:
    """One interaction: who sent it, what they chose, and the ways to reply."""

    def __init__(self, bot: App, interaction: discord.Interaction[Any]) -> None:
        self.bot, self.interaction = bot, interaction
        self._defer = Defer.PRIVATE
        self._timer: asyncio.TimerHandle | None = None
        self._first_response: asyncio.Task[object] | None = None
        self.shown_at = 0.0
        """Set by `show`: when the reply reached Discord, by Discord's clock."""
        self._replied = False
        self.is_reply_private = False
        """Set by `show`. Discord can make a reply private that was meant to be public."""
        user, guild_id = interaction.user, interaction.guild_id
        self.tr = Localizer(bot.chosen_languages.get(user.id) or str(interaction.locale))
        # A bystander who presses another's user-installed message has neither kind of install.
        is_server = guild_id is not None and (
            interaction.is_guild_integration()
            or (not interaction.is_user_integration() and bot.get_guild(guild_id) is not None)
        )
        self.actor = Actor(
            guild_id if guild_id and is_server else leagues.personal_id(user.id),
            user.id,
            user.display_name,
            now(),
            locales.nearest(interaction.guild_locale) if is_server else self.tr.language,
            interaction.created_at.timestamp(),
        )
        self.audience = Audience(
            self.tr, guild_id is None or interaction.app_permissions.attach_files
        )

    @property
    def is_personal(self) -> bool:
        return leagues.is_personal(self.actor.league_id)

    @property
    def server_lacks_bot(self) -> bool:
        """Whether this is a server that installed the commands without the bot user."""
        return not self.is_personal and self.bot.get_guild(self.actor.league_id) is None

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    @property
    def is_select(self) -> bool:
        return "values" in (self.interaction.data or {})

    @property
    def values(self) -> list[str]:
        """What was chosen in a select."""
        data: dict[str, Any] = dict(self.interaction.data or {})
        return list(data.get("values", ()))

    @property
    def fields(self) -> dict[str, str]:
        """What was typed in a modal, by each field's id."""
        data: dict[str, Any] = dict(self.interaction.data or {})
        return {
            entry.get("custom_id", ""): str(entry.get("value") or "")
            for part in data.get("components", ())
            for entry in part.get("components") or [part.get("component", {})]
        }

    def public_audience(self, league_language: str) -> Audience:
        """The audience of a message that the whole channel sees."""
        tr = self.tr if self.is_personal else Localizer(league_language)
        return Audience(tr, self.audience.can_attach)

    async def begin(self, defer: Defer) -> None:
        """Choose where the reply goes, and defer it only if it is not ready soon."""
        is_new = defer is Defer.UPDATE and self.interaction.message is None
        self._defer = Defer.PRIVATE if is_new else defer
        self._timer = asyncio.get_running_loop().call_later(
            DEFER_AFTER_SECONDS, self._start_deferral
        )
        await self.bot.check_clock(self.interaction.created_at.timestamp())

    def _start_deferral(self) -> asyncio.Task[object]:
        if self._first_response is None:
            options = {
                "ephemeral": self._defer is Defer.PRIVATE,
                "thinking": self._defer is not Defer.UPDATE,
            }
            return self._respond(lambda: self.interaction.response.defer(**options))
        return self._first_response

    def _respond(self, response: Callable[[], Awaitable[object]]) -> asyncio.Task[object]:
        """Send the interaction's one first response."""

        async def send() -> object:
            try:
                return await _retrying(response)
            except (discord.HTTPException, *CONNECTION_ERRORS) as error:
                # A retry finds out this way that the first attempt did land.
                if getattr(error, "code", None) == ALREADY_ACKNOWLEDGED:
                    return None
                if getattr(error, "status", None) in _BODY_REFUSED:
                    self._first_response = None
                    raise
                raise AcknowledgeFailed(error) from error

        self._first_response = asyncio.create_task(send())
        return self._first_response

    async def finish(self) -> None:
        """Stop the timer, and wait for a deferral that it started."""
        if self._timer:
            self._timer.cancel()
        if self._first_response:
            with suppress(AcknowledgeFailed, discord.HTTPException):
                await self._first_response

    async def send_modal(self, modal: discord.ui.Modal) -> None:
        await self._respond(lambda: self.interaction.response.send_modal(modal))

    async def run(
        self, operation: Callable[Concatenate[Tx, Actor, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Commit an operation in the player's name."""
        return await self.bot.db.run(lambda tx: operation(tx, self.actor, *args, **kwargs))

    async def show(self, screen: Screen | Callable[[], Screen]) -> None:
        """Make a screen the reply: in one request, unless the interaction has been deferred.

        Edits of one message go out in turn, so that quick taps end on the latest screen.
        """
        source = self.interaction.message if self._defer is Defer.UPDATE else None
        async with _edit_locks.setdefault(
            source.id if source else self.interaction.id, asyncio.Lock()
        ):
            shown = await self._send_reply(await self.bot.renderer.render(screen))
        self._replied = True
        # Discord's own times leave out any backlog here; without them, the wait is measured.
        self.shown_at = self.interaction.created_at.timestamp() + max(0, now() - self.actor.now)
        if isinstance(shown, discord.Message):
            self.is_reply_private = shown.flags.ephemeral
            self.shown_at = max(self.shown_at, (shown.edited_at or shown.created_at).timestamp())

    async def _send_reply(self, message: RenderedMessage) -> object:
        response, is_private = self.interaction.response, self._defer is Defer.PRIVATE
        if self._first_response is not None:
            await self._first_response
            return await _retrying(
                lambda: self.interaction.edit_original_response(**message.for_edit())
            )
        if self._defer is Defer.UPDATE:
            sent = await self._respond(lambda: response.edit_message(**message.for_edit()))
        else:
            sent = await self._respond(
                lambda: response.send_message(ephemeral=is_private, **message.for_send())
            )
        return getattr(sent, "resource", None)

    async def followup(
        self, screen: Screen | Callable[[], Screen], *, public: bool = False
    ) -> discord.WebhookMessage:
        """Send a screen as a further message."""
        await self._start_deferral()
        message = await self.bot.renderer.render(screen)
        sent: discord.WebhookMessage = await self.interaction.followup.send(
            ephemeral=not public, wait=True, **message.for_send()
        )
        return sent

    async def send_notice(self, screen: Screen) -> None:
        """Show a screen to the player alone, wherever the reply was meant to go."""
        if self._defer is Defer.UPDATE and self.is_select and not self._replied:
            await self._reset_select()
        if self._first_response is None:
            self._defer = Defer.PRIVATE
        if self._replied or self._defer is Defer.UPDATE:
            await self.followup(screen)
            return
        await self.show(screen)
        # A follow-up can be private only once the public placeholder has been filled.
        if self._defer is Defer.PUBLIC:
            await self.followup(screen)
            await self.interaction.delete_original_response()

    async def _reset_select(self) -> None:
        """Redraw the message as it was, so that its select drops a choice that was refused."""
        message = self.interaction.message
        if message and not message.attachments:
            view = finished(discord.ui.LayoutView.from_message(message))
            # The pictures of a play screen cannot be sent again from here.
            if not any(isinstance(part, discord.ui.MediaGallery) for part in view.walk_children()):
                await self._send_reply(
                    RenderedMessage(view, None, discord.AllowedMentions.none(), [])
                )


async def _retrying(request: Callable[[], Awaitable[T]]) -> T:
    """Make a request that is safe to repeat, again after a connection error."""
    for _ in range(ATTEMPTS - 1):
        with suppress(*CONNECTION_ERRORS):
            return await request()
    return await request()
