"""A player's own choices, and the reminder that they can ask for."""

from discord import ui

from bot.locales import LANGUAGES, Words
from bot.play.personal import Profile, Reminder
from bot.screens import ids
from bot.screens.markup import plain
from bot.screens.screen import DANGER, GOLD, PRIMARY, Item, Screen, button, form, menu, notice

FOLLOW_CLIENT = "auto"


def overview(words: Words, profile: Profile) -> Screen:
    player = profile.player
    screen = Screen().text(f"### {words('me-title')}")
    screen.section(
        words("me-reminders-on" if player.reminders else "me-reminders-off"),
        button(
            words("button-turn-off" if player.reminders else "button-turn-on"),
            *("me-reminders", not player.reminders),
        ),
    )
    screen.section(
        words("me-hidden" if player.hidden else "me-visible"),
        button(
            words("button-unhide" if player.hidden else "button-hide"),
            "me-hidden",
            not player.hidden,
        ),
    )
    screen.section(
        words("me-zone", zone=plain(profile.timezone)), button(words("button-change"), "me-zone")
    )
    languages = {FOLLOW_CLIENT: words("me-language-auto"), **LANGUAGES}
    screen.row(menu(ids.custom_id("me-language"), languages, [player.language or FOLLOW_CLIENT]))
    return screen.row(
        button(words("button-export"), "me-export"),
        button(words("button-delete"), "me-delete-ask"),
        button(words("button-privacy"), "privacy"),
    )


def zone_form(words: Words) -> ui.Modal:
    entry: ui.TextInput[ui.Modal] = ui.TextInput(custom_id="zone", max_length=50)
    label, example = words("settings-zone-label"), words("settings-zone-example")
    field: ui.Label[ui.Modal] = ui.Label(text=label, description=example, component=entry)
    return form(label, ids.custom_id("me-zone-typed"), field)


def confirm_delete(words: Words) -> Screen:
    return notice(
        words("me-delete-ask"),
        button(words("button-delete"), "me-delete", style=DANGER),
        button(words("button-cancel"), "me"),
    )


def reminder(due: Reminder, server_name: str | None) -> Screen:
    words, day = Words(due.player.language or due.language), due.day
    facts = {"days": due.streak, "ends_at": day.ends_at}
    go: Item
    if server_name is None:
        text = words("reminder-personal", **facts)
        go = button(words("button-today"), "today", style=PRIMARY)
    else:
        text = words("reminder-server", server=plain(server_name), **facts)
        url = f"https://discord.com/channels/{day.league_id}/{due.channel_id or ''}"
        go = ui.Button(label=words("button-go"), url=url)
    return notice(text, go, button(words("button-stop-reminders"), "reminders-stop"), colour=GOLD)
