"""A server's set-up, on one screen."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any

import discord
from discord import ui

from bot.locales import LANGUAGES, Localizer
from bot.play.days import lineup
from bot.play.days.calendar import LONGEST_DAY
from bot.play.members.admin import Setup
from bot.screens.members.zone_choice import LONGEST_FIELD
from bot.screens.parts import ids
from bot.screens.parts.components import Item, button, picker, select_menu
from bot.screens.parts.ids import Action
from bot.screens.parts.markup import escaped, say
from bot.screens.parts.screen import BLUE, GOLD, SUCCESS, Screen, modal, notice
from bot.storage.members.leagues import League
from solvers import Level, Note

RAMP = "ramp"
POSTABLE = [discord.ChannelType.text, discord.ChannelType.news]


class RoleUse(StrEnum):
    """What the bot hands a role out for."""

    PING = "ping"
    CHAMPION = "champion"


class Switch(StrEnum):
    """A setting that is on or off. Each value is a field of `League`."""

    THREAD = "thread"
    CLOCK = "clock"
    SPOILERS = "spoilers"
    PUBLISH = "publish"
    COMPACT = "compact"


def _switch(tr: Localizer, name: Switch, is_on: bool) -> Item:
    return button(tr(f"settings-{name}-{'on' if is_on else 'off'}"), Action.SWITCH, name, not is_on)


def _time(minute: int) -> str:
    return "{:02}:{:02}".format(*divmod(minute, 60))


def _status(tr: Localizer, setup: Setup) -> str:
    league = setup.league
    if not league.posting:
        return tr("settings-off-posted" if setup.is_posted else "settings-off")
    if league.paused:
        return tr("settings-paused")
    if league.fault:
        return tr("settings-faulty", cause=tr(f"fault-{league.fault}"))
    return tr("settings-on", channel=f"<#{league.channel_id}>", next_at=setup.next_turn)


def role_for(league: League, use: RoleUse) -> int | None:
    return league.ping_role_id if use is RoleUse.PING else league.champion_role_id


def _add_role(
    screen: Screen, tr: Localizer, league: League, use: RoleUse, problems: Sequence[Note]
) -> None:
    """A role's select, under a button that creates a role or vouches for the chosen one."""
    label, role_id = f"-# {tr(f'settings-{use}')}", role_for(league, use)
    if role_id is None:
        screen.section(label, button(tr("button-create-role"), Action.ROLE_CREATE, use, 0))
    elif Note(f"{use}-role-untrusted") in problems:
        screen.section(label, button(tr("button-review"), Action.ROLE_TRUST, use, role_id, False))
    else:
        screen.text(label)
    custom_id, placeholder = ids.custom_id(Action.SET, use), tr("settings-no-role")
    screen.row(picker("role", custom_id, role_id, placeholder=placeholder, min_values=0))


def trust_role(tr: Localizer, use: RoleUse, role_id: int, hidden_channels: int) -> Screen:
    """Asks before giving out a role that the bot did not create."""
    return (
        notice(tr("role-trust-ask", role=f"<@&{role_id}>", count=hidden_channels))
        .row(button(tr("button-new-role"), Action.ROLE_CREATE, use, role_id, style=SUCCESS))
        .row(
            button(tr("button-trust-role"), Action.ROLE_TRUST, use, role_id, True),
            button(tr("button-not-now"), Action.SETTINGS),
        )
    )


def overview(
    tr: Localizer,
    setup: Setup,
    problems: Sequence[Note],
    can_publish: bool,
    zone_now: str | None = None,
) -> Screen:
    league = setup.league
    screen = Screen(GOLD if problems or league.fault else BLUE).text(
        f"### {tr('settings-title')}",
        _status(tr, setup),
        *(f"⚠️ {say(tr, problem)}" for problem in problems),
    )
    when = tr("settings-time", time=_time(league.minute), zone=escaped(league.timezone))
    key = "settings-turns" if setup.first_on_time == setup.next_turn else "settings-turns-late"
    turns = tr(key, next_at=setup.next_turn, after_at=setup.first_on_time)
    if setup.first_on_time - setup.next_turn > LONGEST_DAY:
        turns += f" {tr('settings-turns-between')}"
    if zone_now:
        when += f"\n{zone_now}"
    if setup.other_date:
        turns += f" {tr('settings-dated', date=tr.date(setup.other_date))}"
    screen.section(f"{when}\n-# {turns}", button(tr("button-change"), Action.WHEN))
    channel = picker(
        "channel",
        ids.custom_id(Action.SET, "channel"),
        league.channel_id,
        channel_types=[kind.value for kind in POSTABLE],
        placeholder=tr("settings-channel"),
    )
    logic = tr("list-separator").join(tr(f"{game}-name") for game in lineup.logic_games())
    games = {slot: tr(f"{slot}-name", games=logic) for slot in lineup.slots()}
    levels = {RAMP: tr("settings-ramp")}
    levels |= {level.value: tr("settings-fixed", level=tr(f"level-{level}")) for level in Level}
    screen.row(channel)
    screen.row(
        select_menu(
            ids.custom_id(Action.SET, "games"), games, lineup.slots_of(league), most=len(games)
        )
    )
    screen.row(select_menu(ids.custom_id(Action.SET, "level"), levels, [league.level or RAMP]))
    screen.text(f"-# {tr('settings-language')}")
    screen.row(select_menu(ids.custom_id(Action.SET, "language"), LANGUAGES, [league.language]))
    for use in RoleUse:
        _add_role(screen, tr, league, use, problems)
    turn_off = button(tr("button-turn-off"), Action.TURN_OFF) if league.posting else None
    screen.row(_power_button(tr, league), turn_off)
    is_offered = {Switch.PUBLISH: can_publish, Switch.COMPACT: setup.has_touch_board}
    switches = [name for name in Switch if is_offered.get(name, True)]
    screen.row(*(_switch(tr, name, getattr(league, name)) for name in switches))
    screen.text(
        f"-# {tr('settings-spoilers')}" if league.spoilers else None,
        f"-# {tr('settings-publish')}" if league.publish and can_publish else None,
        f"-# {tr('settings-compact')}" if setup.has_touch_board else None,
    )
    return screen.row(
        button(tr("button-remove-points"), Action.VOID_PICK),
        button(tr("button-reset"), Action.VOID_ASK, 0),
        button(tr("button-undo-removal"), Action.UNDO_PICK),
        button(tr("button-exclude"), Action.EXCLUSIONS),
        button(tr("button-export-csv"), Action.EXPORT_CSV),
    )


def _power_button(tr: Localizer, league: League) -> Item:
    if league.posting and not league.paused:
        return button(tr("button-pause"), Action.PAUSE, emoji="⏸️")
    label = tr("button-resume" if league.paused else "button-turn-on")
    return button(label, Action.TURN_ON, emoji="▶️", style=SUCCESS)


def time_modal(
    tr: Localizer, time: str = "", zone: str = "", *, turns_on: bool, channel_id: int | None = None
) -> ui.Modal:
    """With `turns_on`, it answers the first offer, and both fields are required."""

    def field(name: str, typed: str) -> ui.Label[Any]:
        entry: ui.TextInput[Any] = ui.TextInput(
            custom_id=name,
            placeholder=None if turns_on else tr("settings-keep"),
            required=turns_on,
            default=typed or None,
            max_length=LONGEST_FIELD,
        )
        label, example = tr(f"settings-{name}-label"), tr(f"settings-{name}-example")
        return ui.Label(text=label, description=example, component=entry)

    title = tr("settings-offer-title" if turns_on else "settings-when-title")
    custom_id = ids.custom_id(Action.WHEN_TYPED, turns_on, channel_id)
    return modal(title, custom_id, field("time", time), field("zone", zone))


def offer(tr: Localizer, invite_url: str | None) -> Screen:
    """Offers an admin the daily post, or the invite if the bot user has yet to be added."""
    if invite_url:
        return notice(tr("server-lacks-bot", url=invite_url), colour=BLUE)
    return notice(
        tr("settings-offer"),
        button(tr("button-post-here"), Action.OFFER_WHEN, style=SUCCESS),
        button(tr("button-settings"), Action.SETTINGS),
        colour=BLUE,
    )
