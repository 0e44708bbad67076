"""What the bot needs in a server, and what it lacks, read from the cache."""

import discord

from bot.locales import Localizer
from bot.screens.screen import Audience
from bot.storage.leagues import Fault, League
from solvers import Note

INVITE = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    embed_links=True,
    read_message_history=True,
)
"""Threads and the champion role are optional, so `/settings` asks for theirs when they are on."""

_POWERS = discord.Permissions.elevated().value | discord.Permissions(mention_everyone=True).value


def in_channel(guild: discord.Guild | None, channel_id: int | None) -> discord.Permissions | None:
    """None if the channel is gone."""
    channel = guild.get_channel_or_thread(channel_id or 0) if guild else None
    return channel.permissions_for(guild.me) if guild and channel else None


def audience(guild: discord.Guild | None, channel_id: int, language: str) -> Audience:
    """For a message that no interaction prompts. A channel that is not cached gets pictures."""
    granted = in_channel(guild, channel_id)
    return Audience(Localizer(language), granted is None or granted.attach_files)


def post_fault(guild: discord.Guild, channel_id: int | None) -> Fault | None:
    """Saves a request that Discord would refuse, and count against the bot."""
    granted = in_channel(guild, channel_id)
    if granted is None:
        return Fault.CHANNEL
    return None if granted.view_channel and granted.send_messages else Fault.PERMISSION


def has_powers(role: discord.Role) -> bool:
    """Winning a puzzle must not make anyone a moderator."""
    return bool(role.permissions.value & _POWERS)


def can_give(guild: discord.Guild, role: discord.Role) -> bool:
    return guild.me.guild_permissions.manage_roles and role.is_assignable()


def problems(guild: discord.Guild, league: League) -> list[Note]:
    found = []
    granted = in_channel(guild, league.channel_id)
    if granted is not None:
        needed = ["view_channel", "send_messages", "attach_files", "read_message_history"]
        needed += ["create_public_threads"] * bool(league.thread)
        found += [Note(f"missing-{name}") for name in needed if not getattr(granted, name)]
    elif league.channel_id and league.fault is not Fault.CHANNEL:
        found.append(Note("fault-channel"))
    if league.ping_role_id:
        role = guild.get_role(league.ping_role_id)
        if role is None:
            found.append(Note("ping-role-gone"))
        elif not role.mentionable and not (granted and granted.mention_everyone):
            found.append(Note("ping-role-unmentionable"))
    if league.champion_role_id:
        role = guild.get_role(league.champion_role_id)
        if role is None:
            found.append(Note("champion-role-gone"))
        elif has_powers(role):
            found.append(Note("champion-role-powerful"))
        elif not can_give(guild, role):
            found.append(Note("champion-role-out-of-reach"))
    return found
