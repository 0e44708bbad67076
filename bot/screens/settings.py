"""A server's set-up, on one screen."""

from collections.abc import Sequence
from typing import Any

import discord
from discord import ui

from bot.locales import LANGUAGES, Words
from bot.play import calendar
from bot.play.admin import Setup
from bot.screens import ids
from bot.screens.markup import plain, say
from bot.screens.screen import (
    BLUE,
    DANGER,
    GOLD,
    SUCCESS,
    Item,
    Screen,
    button,
    form,
    menu,
    notice,
)
from bot.storage.leagues import League
from solvers import GAMES, Level, Note

RAMP = "ramp"
POSTABLE = [discord.ChannelType.text, discord.ChannelType.news]


def _time(minute: int) -> str:
    return "{:02}:{:02}".format(*divmod(minute, 60))


def _status(words: Words, setup: Setup) -> str:
    league = setup.league
    if not league.posting:
        return words("settings-off")
    if league.paused:
        return words("settings-paused")
    if league.fault:
        return words("settings-faulty", cause=words(f"fault-{league.fault}"))
    return words("settings-on", channel=f"<#{league.channel_id}>", next_at=setup.next_turn)


def _chosen(snowflake: int | None) -> list[discord.Object]:
    return [discord.Object(snowflake)] if snowflake else []


def _role_select(field: str, placeholder: str, role_id: int | None) -> Item:
    return ui.RoleSelect(
        custom_id=ids.custom_id("set", field),
        placeholder=placeholder,
        min_values=0,
        default_values=_chosen(role_id),
    )


def overview(words: Words, setup: Setup, problems: Sequence[Note]) -> Screen:
    league = setup.league
    screen = Screen(GOLD if problems or league.fault else BLUE).text(
        f"### {words('settings-title')}",
        _status(words, setup),
        *(f"⚠️ {say(words, problem)}" for problem in problems),
    )
    when = words("settings-time", time=_time(league.minute), zone=plain(league.timezone))
    turns = words("settings-turns", next_at=setup.next_turn, after_at=setup.turn_after)
    screen.section(
        f"{when}\n-# {turns}",
        button(words("button-change"), "when", league.minute, league.timezone.replace(":", "")),
    )
    channel: Item = ui.ChannelSelect(
        custom_id=ids.custom_id("set", "channel"),
        channel_types=POSTABLE,
        placeholder=words("settings-channel"),
        default_values=_chosen(league.channel_id),
    )
    games = {game: words(f"{game}-name") for game in GAMES}
    levels = {RAMP: words("settings-ramp")}
    levels |= {
        level.value: words("settings-fixed", level=words(f"level-{level}")) for level in Level
    }
    screen.row(channel)
    screen.row(
        menu(ids.custom_id("set", "games"), games, calendar.games_of(league), most=len(games))
    )
    screen.row(menu(ids.custom_id("set", "level"), levels, [league.level or RAMP]))
    screen.row(menu(ids.custom_id("set", "language"), LANGUAGES, [league.language]))
    screen.text(f"-# {words('settings-ping')}")
    screen.row(_role_select("ping", words("settings-no-role"), league.ping_role_id))
    screen.text(f"-# {words('settings-champion')}")
    screen.row(_role_select("champion", words("settings-no-role"), league.champion_role_id))
    thread = words("settings-thread-on" if league.thread else "settings-thread-off")
    turn_off = button(words("button-turn-off"), "turn-off") if league.posting else None
    screen.row(
        _power_button(words, league),
        turn_off,
        button(thread, "thread", not league.thread, emoji="🧵"),
    )
    return screen.row(
        button(words("button-remove-points"), "void-pick"),
        button(words("button-reset"), "void-ask", 0),
    )


def _power_button(words: Words, league: League) -> Item:
    if league.posting and not league.paused:
        return button(words("button-pause"), "pause", emoji="⏸️")
    label = words("button-resume" if league.paused else "button-turn-on")
    return button(label, "turn-on", emoji="▶️", style=SUCCESS)


def time_form(words: Words, minute: int, timezone: str) -> ui.Modal:
    def field(name: str, value: str) -> ui.Label[Any]:
        entry: ui.TextInput[Any] = ui.TextInput(custom_id=name, default=value, max_length=50)
        label, example = words(f"settings-{name}-label"), words(f"settings-{name}-example")
        return ui.Label(text=label, description=example, component=entry)

    fields = (field("time", _time(minute)), field("zone", timezone))
    return form(words("settings-when-title"), ids.custom_id("when-typed"), *fields)


def offer(words: Words) -> Screen:
    return notice(
        words("settings-offer"),
        button(words("button-post-here"), "turn-on", style=SUCCESS),
        button(words("button-settings"), "settings"),
        colour=BLUE,
    )


def pick_player(words: Words) -> Screen:
    picker: Item = ui.UserSelect(custom_id=ids.custom_id("void-ask", 0))
    return notice(words("void-pick"), picker).row(button(words("button-back"), "settings"))


def confirm_void(words: Words, player_id: int) -> Screen:
    """Player 0 is everyone."""
    return notice(
        words("void-ask-player", player=f"<@{player_id}>") if player_id else words("void-ask-all"),
        button(words("button-confirm"), "void", player_id, style=DANGER),
        button(words("button-cancel"), "settings"),
    )
