"""Which roles the bot may hand out, and giving and taking them."""

from collections.abc import Collection
from contextlib import suppress

import discord

from bot.runtime.app import App
from bot.runtime.discord_internals.requests import set_role_by_id
from bot.storage.members.leagues import League

HARMLESS = discord.Permissions(
    add_reactions=True,
    attach_files=True,
    change_nickname=True,
    connect=True,
    create_instant_invite=True,
    create_private_threads=True,
    create_public_threads=True,
    embed_links=True,
    external_emojis=True,
    external_stickers=True,
    read_message_history=True,
    request_to_speak=True,
    send_messages=True,
    send_messages_in_threads=True,
    send_polls=True,
    send_voice_messages=True,
    speak=True,
    stream=True,
    use_application_commands=True,
    use_embedded_activities=True,
    use_external_apps=True,
    use_external_sounds=True,
    use_soundboard=True,
    use_voice_activation=True,
    view_channel=True,
)
"""What an ordinary member does. A permission that Discord adds later is refused until listed."""

MEMBERS_A_REQUEST = 100
CACHE_SECONDS = 2


def has_powers(role: discord.Role) -> bool:
    """Whether the role grants more than is harmless, in the server or in any one channel."""
    granted = role.permissions.value
    for channel in role.guild.channels:
        granted |= channel.overwrites_for(role).pair()[0].value
    return bool(granted & ~HARMLESS.value)


def hidden_channels(guild: discord.Guild) -> int:
    """How many channels the bot cannot view. Discord does not tell it what a role may do there."""
    return sum(not channel.permissions_for(guild.me).view_channel for channel in guild.channels)


def needs_trust(role: discord.Role, is_trusted: bool) -> bool:
    """Whether an admin must vouch for the role, which may have powers that the bot cannot see."""
    return not is_trusted and hidden_channels(role.guild) > 0


def is_safe(role: discord.Role, is_trusted: bool) -> bool:
    return not has_powers(role) and not needs_trust(role, is_trusted)


def is_within_reach(role: discord.Role) -> bool:
    """Whether the bot has Manage Roles, and a role above this one."""
    return role.guild.me.guild_permissions.manage_roles and role.is_assignable()


def why_not_giveable(interaction: discord.Interaction[App], role: discord.Role) -> str | None:
    """The message's key, if the role is not harmless or the admin could not hand it out.

    Discord holds only the bot to the role hierarchy, so the admin's place in it is checked here.
    """
    admin = interaction.user
    if has_powers(role) or role.managed or role.is_default():
        return "champion-role-powerful"
    if not isinstance(admin, discord.Member) or not admin.guild_permissions.manage_roles:
        return "champion-role-needs-manager"
    if admin.id != role.guild.owner_id and role >= admin.top_role:
        return "champion-role-above-you"
    return None


def may_hand_out_ping(league: League, role: discord.Role) -> bool:
    """Whether Notify me may give the league's ping role now."""
    return could_hand_out_ping(league, role) and not needs_trust(role, league.ping_trusted)


def could_hand_out_ping(league: League, role: discord.Role) -> bool:
    """Whether Notify me could give the ping role, as far as the bot can see."""
    is_allowed = league.ping_giveable and role.id != league.champion_role_id
    return is_allowed and not has_powers(role) and is_within_reach(role)


async def create(bot: App, guild: discord.Guild, name: str, *, mentionable: bool) -> discord.Role:
    """Create a role with no permissions, and give the cache a moment to learn of it."""
    role = await guild.create_role(
        name=name, permissions=discord.Permissions.none(), mentionable=mentionable
    )
    if guild.get_role(role.id) is None:
        with suppress(TimeoutError):
            await bot.wait_for("guild_role_create", check=role.__eq__, timeout=CACHE_SECONDS)
    return role


async def held_by(guild: discord.Guild, user_ids: Collection[int]) -> dict[int, set[int]]:
    """The role ids of each of these users who is in the server. Needs no privileged intent."""
    held = {}
    for batch in discord.utils.as_chunks(iter(user_ids), MEMBERS_A_REQUEST):
        for member in await guild.query_members(user_ids=batch, limit=len(batch), cache=False):
            held[member.id] = {role.id for role in member.roles}
    return held


async def set_role(bot: App, guild_id: int, user_id: int, role_id: int, *, held: bool) -> bool:
    """Give or take a role by id. False if the member has left, or the role is gone."""
    await bot.sender.wait_behind_posts()
    try:
        await set_role_by_id(bot, guild_id, user_id, role_id, held=held)
    except discord.NotFound:
        return False
    return True
