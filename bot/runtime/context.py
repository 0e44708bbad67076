"""One interaction, from its acknowledgement to its reply."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import Enum, auto
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord

from bot import locales
from bot.locales import Localizer
from bot.play.actor import Actor
from bot.runtime.app import App, now
from bot.runtime.message import CONNECTION_ERRORS
from bot.screens.screen import Audience, Screen, notice
from bot.storage import leagues
from bot.storage.sql import Tx

ALREADY_ACKNOWLEDGED = 40060
ATTEMPTS = 3

P = ParamSpec("P")
T = TypeVar("T")


class Defer(Enum):
    """How an interaction is acknowledged, which decides where its reply goes."""

    PRIVATE = auto()
    """A new message for the player alone."""
    PUBLIC = auto()
    UPDATE = auto()
    """A change to the message that holds the button."""
    MANUAL = auto()
    """The handler defers, or sends a modal, before it waits for anything."""


class AcknowledgeFailed(Exception):
    """Discord would not take the acknowledgement, so nothing may be done."""


class Context:
    """One interaction: who sent it, what they chose, and the ways to reply."""

    def __init__(self, bot: App, interaction: discord.Interaction[Any]) -> None:
        self.bot, self.interaction = bot, interaction
        self._deferred: Defer | None = None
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
    def values(self) -> list[str]:
        """What was chosen in a select."""
        data: dict[str, Any] = dict(self.interaction.data or {})
        return list(data.get("values", ()))

    def field(self, custom_id: str) -> str:
        """What was typed in a modal."""
        data: dict[str, Any] = dict(self.interaction.data or {})
        for part in data.get("components", ()):
            for entry in part.get("components") or [part.get("component", {})]:
                if entry.get("custom_id") == custom_id:
                    return str(entry.get("value") or "")
        return ""

    def public_audience(self, league_language: str) -> Audience:
        """The audience of a message that the whole channel sees."""
        tr = self.tr if self.is_personal else Localizer(league_language)
        return Audience(tr, self.audience.can_attach)

    async def defer(self, defer: Defer) -> None:
        """Acknowledge before any work, so that no slowness can miss Discord's three seconds."""
        if defer is Defer.UPDATE and self.interaction.message is None:
            defer = Defer.PRIVATE
        options = {
            "ephemeral": defer is Defer.PRIVATE,
            "thinking": defer is not Defer.UPDATE,
        }
        await self._respond(lambda: self.interaction.response.defer(**options))
        self._deferred = defer
        await self.bot.check_clock(self.interaction.created_at.timestamp())

    async def send_modal(self, modal: discord.ui.Modal) -> None:
        await self._respond(lambda: self.interaction.response.send_modal(modal))

    async def _respond(self, response: Callable[[], Awaitable[object]]) -> None:
        try:
            await _retrying(response)
        except (discord.HTTPException, *CONNECTION_ERRORS) as error:
            # A retry finds out this way that the first attempt did land.
            if getattr(error, "code", None) != ALREADY_ACKNOWLEDGED:
                raise AcknowledgeFailed(error) from error

    async def run(
        self, operation: Callable[Concatenate[Tx, Actor, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Commit an operation in the player's name."""
        return await self.bot.db.run(lambda tx: operation(tx, self.actor, *args, **kwargs))

    async def show(self, screen: Screen) -> None:
        """Fill the deferred reply with a screen."""
        message = await self.bot.renderer.render(screen)
        edit = self.interaction.edit_original_response
        shown = await _retrying(lambda: edit(**message.for_edit()))
        self._replied, self.is_reply_private = True, shown.flags.ephemeral

    async def followup(self, screen: Screen, *, public: bool = False) -> discord.WebhookMessage:
        """Send a screen as a further message."""
        message = await self.bot.renderer.render(screen)
        sent: discord.WebhookMessage = await self.interaction.followup.send(
            ephemeral=not public, wait=True, **message.for_send()
        )
        return sent

    async def send_notice(self, text: str) -> None:
        """A sentence for the player alone, however the interaction was deferred."""
        if self._deferred is None:
            await self.defer(Defer.PRIVATE)
        if self._replied or self._deferred is Defer.UPDATE:
            await self.followup(notice(text))
            return
        await self.show(notice(text))
        # A follow-up can be private only once the public placeholder has been filled.
        if self._deferred is Defer.PUBLIC:
            await self.followup(notice(text))
            await self.interaction.delete_original_response()


async def _retrying(request: Callable[[], Awaitable[T]]) -> T:
    """Make a request that is safe to repeat, again after a connection error."""
    for _ in range(ATTEMPTS - 1):
        with suppress(*CONNECTION_ERRORS):
            return await request()
    return await request()
