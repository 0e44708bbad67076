"""A server's set-up, on one screen."""

from collections.abc import Sequence
from typing import Any

import discord
from discord import ui

from bot.locales import LANGUAGES, Localizer
from bot.play import lineup
from bot.play.admin import Setup
from bot.screens import ids
from bot.screens.ids import Action
from bot.screens.markup import plain, say
from bot.screens.screen import (
    BLUE,
    DANGER,
    GOLD,
    SUCCESS,
    Item,
    Screen,
    button,
    modal,
    notice,
    select_menu,
)
from bot.storage.leagues import League
from solvers import Level, Note

RAMP = "ramp"
POSTABLE = [discord.ChannelType.text, discord.ChannelType.news]


def _time(minute: int) -> str:
    return "{:02}:{:02}".format(*divmod(minute, 60))


def _status(tr: Localizer, setup: Setup) -> str:
    league = setup.league
    if not league.posting:
        return tr("settings-off")
    if league.paused:
        return tr("settings-paused")
    if league.fault:
        return tr("settings-faulty", cause=tr(f"fault-{league.fault}"))
    return tr("settings-on", channel=f"<#{league.channel_id}>", next_at=setup.next_turn)


def _chosen(snowflake: int | None) -> list[discord.Object]:
    return [discord.Object(snowflake)] if snowflake else []


def _role_select(field: str, placeholder: str, role_id: int | None) -> Item:
    return ui.RoleSelect(
        custom_id=ids.custom_id(Action.SET, field),
        placeholder=placeholder,
        min_values=0,
        default_values=_chosen(role_id),
    )


def overview(tr: Localizer, setup: Setup, problems: Sequence[Note]) -> Screen:
    league = setup.league
    screen = Screen(GOLD if problems or league.fault else BLUE).text(
        f"### {tr('settings-title')}",
        _status(tr, setup),
        *(f"⚠️ {say(tr, problem)}" for problem in problems),
    )
    when = tr("settings-time", time=_time(league.minute), zone=plain(league.timezone))
    turns = tr("settings-turns", next_at=setup.next_turn, after_at=setup.turn_after)
    screen.section(
        f"{when}\n-# {turns}",
        button(tr("button-change"), Action.WHEN, league.minute, league.timezone.replace(":", "")),
    )
    channel: Item = ui.ChannelSelect(
        custom_id=ids.custom_id(Action.SET, "channel"),
        channel_types=POSTABLE,
        placeholder=tr("settings-channel"),
        default_values=_chosen(league.channel_id),
    )
    games = {slot: tr(f"{slot}-name") for slot in lineup.slots()}
    levels = {RAMP: tr("settings-ramp")}
    levels |= {level.value: tr("settings-fixed", level=tr(f"level-{level}")) for level in Level}
    screen.row(channel)
    screen.row(
        select_menu(
            ids.custom_id(Action.SET, "games"), games, lineup.slots_of(league), most=len(games)
        )
    )
    screen.row(select_menu(ids.custom_id(Action.SET, "level"), levels, [league.level or RAMP]))
    screen.row(select_menu(ids.custom_id(Action.SET, "language"), LANGUAGES, [league.language]))
    screen.text(f"-# {tr('settings-ping')}")
    screen.row(_role_select("ping", tr("settings-no-role"), league.ping_role_id))
    screen.text(f"-# {tr('settings-champion')}")
    screen.row(_role_select("champion", tr("settings-no-role"), league.champion_role_id))
    thread = tr("settings-thread-on" if league.thread else "settings-thread-off")
    turn_off = button(tr("button-turn-off"), Action.TURN_OFF) if league.posting else None
    screen.row(
        _power_button(tr, league),
        turn_off,
    )
    clock = tr("settings-clock-on" if league.clock else "settings-clock-off")
    screen.row(
        button(thread, Action.THREAD, not league.thread),
        button(clock, Action.CLOCK, not league.clock),
    )
    return screen.row(
        button(tr("button-remove-points"), Action.VOID_PICK),
        button(tr("button-reset"), Action.VOID_ASK, 0),
    )


def _power_button(tr: Localizer, league: League) -> Item:
    if league.posting and not league.paused:
        return button(tr("button-pause"), Action.PAUSE, emoji="⏸️")
    label = tr("button-resume" if league.paused else "button-turn-on")
    return button(label, Action.TURN_ON, emoji="▶️", style=SUCCESS)


def time_modal(tr: Localizer, minute: int, timezone: str) -> ui.Modal:
    def field(name: str, value: str) -> ui.Label[Any]:
        entry: ui.TextInput[Any] = ui.TextInput(custom_id=name, default=value, max_length=50)
        label, example = tr(f"settings-{name}-label"), tr(f"settings-{name}-example")
        return ui.Label(text=label, description=example, component=entry)

    fields = (field("time", _time(minute)), field("zone", timezone))
    return modal(tr("settings-when-title"), ids.custom_id(Action.WHEN_TYPED), *fields)


def offer(tr: Localizer, invite_url: str | None) -> Screen:
    """Offers an admin the daily post, or the invite if the bot user has yet to be added."""
    if invite_url:
        return notice(tr("server-lacks-bot", url=invite_url), colour=BLUE)
    return notice(
        tr("settings-offer"),
        button(tr("button-post-here"), Action.TURN_ON, style=SUCCESS),
        button(tr("button-settings"), Action.SETTINGS),
        colour=BLUE,
    )


def pick_player(tr: Localizer) -> Screen:
    picker: Item = ui.UserSelect(custom_id=ids.custom_id(Action.VOID_ASK, 0))
    return notice(tr("void-pick"), picker).row(button(tr("button-back"), Action.SETTINGS))


def confirm_void(tr: Localizer, player_id: int) -> Screen:
    """Player 0 is everyone."""
    return notice(
        tr("void-ask-player", player=f"<@{player_id}>") if player_id else tr("void-ask-all"),
        button(tr("button-confirm"), Action.VOID, player_id, style=DANGER),
        button(tr("button-cancel"), Action.SETTINGS),
    )
