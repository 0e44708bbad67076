"""The least of each Discord object that discord.py accepts. A server's channel shares its id."""

from datetime import UTC, datetime

import discord

from bot.locales import DEFAULT, Localizer
from bot.screens.games.fog import ENEMY

TOKEN = "loopback.only.token"
EPHEMERAL = 64
FIRST_GUILD = 10**17
CHANNELS, ROLES = 40, 20
EPOCH = "2026-01-01T00:00:00+00:00"
GRANTED = str(discord.Permissions.text().value | discord.Permissions(view_channel=True).value)
ADMIN, MANAGING = 3, str(int(GRANTED) | discord.Permissions(manage_guild=True).value)
ERRORS = [Localizer(DEFAULT)(f"error-{kind}") for kind in ("other", "storage", "busy")]


def user(user_id):
    return {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": None}


BOT = {**user(1), "bot": True}
APPLICATION = {
    "id": "1",
    "name": "Daily Grid",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": user(2),
    "verify_key": "",
}


def member(person):
    return {"user": person, "roles": [], "joined_at": EPOCH, "flags": 0}


def channel(guild_id):
    return {"id": str(guild_id), "type": 0, "name": "puzzles", "position": 0}


def guild(guild_id):
    """A server of usual size. Its first channel and its first role have its own id."""
    roles = [
        {
            "id": str(guild_id + n * 2**12),
            "name": f"role {n}",
            "permissions": GRANTED,
            "position": n,
        }
        for n in range(ROLES)
    ]
    others = [
        {**channel(guild_id + n * 2**12), "name": f"channel-{n}", "topic": f"All about {n}"}
        for n in range(1, CHANNELS)
    ]
    return {
        "id": str(guild_id),
        "name": "Server",
        "owner_id": "2",
        "unavailable": False,
        "member_count": 50,
        "roles": roles,
        "channels": [channel(guild_id), *others],
        "members": [member(BOT)],
    }


def members_chunk(guild_id, user_ids, missing, nonce):
    return {
        "guild_id": str(guild_id),
        "members": [member(user(each)) for each in user_ids if each not in missing],
        "not_found": [str(each) for each in missing],
        "chunk_index": 0,
        "chunk_count": 1,
        "nonce": nonce,
    }


def ready(guilds, url, session_id, shard):
    return {
        "user": BOT,
        "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in guilds],
        "session_id": session_id,
        "resume_gateway_url": url,
        "shard": shard,
        "application": {"id": "1", "flags": 0},
    }


def message(message_id, channel_id, body, edited_at=None):
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "author": BOT,
        "type": 0,
        "content": body.get("content") or "",
        "components": body.get("components", []),
        "flags": body.get("flags", 0),
        "timestamp": EPOCH,
        "edited_timestamp": edited_at and datetime.fromtimestamp(edited_at, UTC).isoformat(),
        **{key: [] for key in ("attachments", "embeds", "mentions", "mention_roles")},
        **dict.fromkeys(("pinned", "tts", "mention_everyone"), False),
    }


def thread(thread_id, parent_id):
    metadata = {"archived": False, "auto_archive_duration": 1440, "archive_timestamp": EPOCH}
    return {
        **channel(thread_id),
        "type": 11,
        "parent_id": parent_id,
        "owner_id": "1",
        "message_count": 0,
        "member_count": 0,
        "thread_metadata": metadata,
    }


def interaction(interaction_id, guild_id, user_id, kind, data, pressed=None, locale="en-US"):
    """`pressed` is the message that holds the button. By default it is a new, empty one."""
    payload = {
        "id": str(interaction_id),
        "token": f"t{interaction_id}",
        "application_id": "1",
        "version": 1,
        "type": kind,
        "data": data,
        "guild_id": str(guild_id),
        "channel_id": str(guild_id),
        "channel": channel(guild_id),
        "member": {
            **member(user(user_id)),
            "permissions": MANAGING if user_id == ADMIN else GRANTED,
        },
        "app_permissions": GRANTED,
        "locale": locale,
        "authorizing_integration_owners": {"0": str(guild_id)},
        "attachment_size_limit": 10 * 2**20,
    }
    if kind in (2, 4):
        return payload
    return {**payload, "message": pressed or message(interaction_id, guild_id, {})}


def challenge(opponent_id):
    """The data of `/duel` against a member."""
    key, person = str(opponent_id), user(opponent_id)
    resolved = {"users": {key: person}, "members": {key: member(person)}}
    option = {"name": "player", "type": 6, "value": key}
    return {"id": "1", "name": "duel", "type": 1, "options": [option], "resolved": resolved}


def parts(body):
    """Every component of a message, nested ones included."""
    for part in body.get("components", ()):
        yield part
        yield from parts(part)
        if "accessory" in part:
            yield part["accessory"]


def custom_ids(body):
    return [part["custom_id"] for part in parts(body) if "custom_id" in part]


def text_of(body):
    """What a message says, whether as plain content or in components."""
    return "\n".join(part["content"] for part in (body, *parts(body)) if part.get("content"))


def enemies_on(screen):
    """The cells that a Fog screen shows as marked."""
    buttons = [part for part in parts(screen) if "emoji" in part]
    return {b["custom_id"].rpartition(":")[2] for b in buttons if b["emoji"]["name"] == ENEMY}


def is_error(body):
    """Whether a reply says that the bot could not do what was asked."""
    return text_of(body) in ERRORS
