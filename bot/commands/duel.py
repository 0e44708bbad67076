"""Challenging, answering a challenge, and starting the clock."""

import discord

from bot.commands.wiring import Cog, action, slash
from bot.play import duel, referee
from bot.play.duel import DuelCard
from bot.play.visitor import Refusal
from bot.runtime.app import App
from bot.runtime.exchange import Exchange, Opening
from bot.runtime.parcel import CONNECTION_ERRORS
from bot.screens import duel as screens
from bot.screens.play import play_screen
from bot.screens.screen import BLUE, notice
from bot.storage import boards, duels


def _check_may_post(x: Exchange) -> None:
    """The result may come a day later, when only the bot's own permissions can post it."""
    if x.is_personal:
        raise Refusal("duel-needs-server")
    granted = x.interaction.app_permissions
    in_thread = isinstance(x.interaction.channel, discord.Thread)
    may_send = granted.send_messages_in_threads if in_thread else granted.send_messages
    if not (granted.view_channel and may_send):
        raise Refusal("duel-cannot-post")


class Duel(Cog):
    @slash(servers_only=True)
    async def duel(
        self, x: Exchange, player: discord.User, game: str | None = None, level: str | None = None
    ) -> None:
        _check_may_post(x)
        if player.bot:
            raise Refusal("duel-bot")
        if not isinstance(player, discord.Member):
            raise Refusal("duel-stranger")
        opponent = (player.id, player.display_name)
        await self._announce(x, await x.run(duel.challenge, opponent, x.channel_id, game, level))

    @action("rematch", Opening.PRIVATE)
    async def rematch(self, x: Exchange, duel_id: int) -> None:
        _check_may_post(x)
        await self._announce(x, await x.run(duel.rematch, duel_id, x.channel_id))

    async def _announce(self, x: Exchange, card: DuelCard) -> None:
        opponent = discord.Object(card.duel.opponent_id)
        mentions = discord.AllowedMentions(everyone=False, roles=False, users=[opponent])
        parcel = await self.bot.easel.pack(screens.challenge(card))
        await self.bot.courier.pace()
        try:
            sent = await self.bot.courier.send(
                x.channel_id, parcel, f"duel {card.duel.id}", mentions
            )
        except (discord.HTTPException, *CONNECTION_ERRORS) as error:
            # A challenge that nobody can see must not block the pair for a day.
            await self.bot.db.run(boards.delete, card.board.id)
            if isinstance(error, discord.Forbidden):
                raise Refusal("duel-cannot-post") from error
            raise
        await self.bot.db.run(duels.change, card.duel.id, message_id=sent)
        self.bot.nudge(replan=True)
        await x.show(notice(x.words("duel-sent"), colour=BLUE))

    @action("duel-reply")
    async def reply(self, x: Exchange, duel_id: int, accepted: bool) -> None:
        await x.show(screens.challenge(await x.run(duel.respond, duel_id, accepted)))

    @action("duel-start", Opening.PRIVATE)
    async def start(self, x: Exchange, duel_id: int) -> None:
        await x.show(play_screen(x.audience, await x.run(referee.enter, duel.start, duel_id)))


async def setup(bot: App) -> None:
    await bot.add_cog(Duel(bot))
