"""The builder behind every message, and the pieces that go in it."""

import itertools
import secrets
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Self
from zlib import crc32

import discord
from discord import ButtonStyle, ui

from bot.locales import Localizer
from bot.screens import ids
from bot.screens.ids import Action

BLUE, GREEN, RED, GOLD = 0x5865F2, 0x23A55A, 0xDA373C, 0xF0B232
PRIMARY, SUCCESS, DANGER = ButtonStyle.primary, ButtonStyle.success, ButtonStyle.danger
ROW_SIZE = 5
MOST_OPTIONS = 25

_serial = itertools.count(secrets.randbelow(2**30))

Button = ui.Button[Any]
Item = ui.Item[Any]


@dataclass(frozen=True)
class Audience:
    """Who a screen is for: their words, and whether files can reach them."""

    tr: Localizer
    can_attach: bool = True


@dataclass(frozen=True)
class Picture:
    """A picture that has yet to be drawn: its file name, alt text and drawing call."""

    name: str
    alt: str
    draw: Callable[..., bytes]
    arguments: tuple[Hashable, ...]
    is_common: bool = False
    """The same for every player of a board, and so worth keeping."""
    fallback: "Picture | None" = None
    """A quicker picture to send when the bot is busy."""

    @property
    def key(self) -> Hashable:
        return (self.draw, self.arguments)


def button(
    label: str | None,
    action: Action,
    *arguments: object,
    emoji: str | None = None,
    style: ButtonStyle = ButtonStyle.secondary,
    disabled: bool = False,
) -> Button:
    custom_id = ids.custom_id(action, *arguments)
    return ui.Button(label=label, custom_id=custom_id, emoji=emoji, style=style, disabled=disabled)


def select_menu(
    custom_id: str,
    options: dict[str, str],
    chosen: Sequence[str] = (),
    placeholder: str | None = None,
    most: int = 1,
    least: int = 1,
) -> Item:
    """A select. `options` maps each value to its label."""
    return ui.Select(
        custom_id=custom_id,
        placeholder=placeholder,
        min_values=least,
        max_values=most,
        options=[
            discord.SelectOption(label=label, value=value, default=value in chosen)
            for value, label in options.items()
        ],
    )


def _shown(picture: Picture) -> discord.MediaGalleryItem:
    return discord.MediaGalleryItem(f"attachment://{picture.name}", description=picture.alt)


class Screen:
    """A Components V2 message being built, from top to bottom."""

    def __init__(self, colour: int = BLUE) -> None:
        self.colour = colour
        self.pictures: dict[Picture, ui.MediaGallery[Any] | None] = {}
        self.is_boxed = True
        """Whether it is in a container, whose padding leaves no room for five buttons in a row."""
        self.documents: dict[str, bytes] = {}
        self.content: str | None = None
        self.mentions = discord.AllowedMentions.none()
        self._items: list[Item] = []
        self._below: list[Item] = []

    def ping(self, *, user_id: int | None = None, role_id: int | None = None) -> Self:
        """Let one mention notify. Edits repeat it, since an edit replaces a message's mentions."""
        self.mentions.users = [discord.Object(user_id)] if user_id else False
        self.mentions.roles = [discord.Object(role_id)] if role_id else False
        return self

    def text(self, *lines: str | None) -> Self:
        if content := "\n".join(filter(None, lines)):
            self._items.append(ui.TextDisplay(content))
        return self

    def picture(self, picture: Picture) -> Self:
        """Add a picture, in a gallery of its own: one of several would be cropped."""
        self.pictures[picture] = gallery = ui.MediaGallery[Any](_shown(picture))
        self._items.append(gallery)
        return self

    def swap(self, old: Picture, new: Picture) -> None:
        """Replace a picture that stands alone."""
        if gallery := self.pictures.pop(old):
            self.pictures[new] = gallery.clear_items().append_item(_shown(new))

    def document(self, name: str, data: bytes) -> Self:
        self.documents[name] = data
        self._items.append(ui.File(f"attachment://{name}"))
        return self

    def section(self, text: str, accessory: Button | Picture) -> Self:
        """Add text with a button, or a small picture, beside it."""
        beside: Item
        if isinstance(accessory, Picture):
            self.pictures[accessory] = None
            beside = ui.Thumbnail(f"attachment://{accessory.name}", description=accessory.alt)
        else:
            beside = accessory
        self._items.append(ui.Section(text, accessory=beside))
        return self

    def row(self, *items: Item | None) -> Self:
        return self.rows_of(ROW_SIZE, *items)

    def rows_of(self, size: int, *items: Item | None) -> Self:
        present = [item for item in items if item is not None]
        for start in range(0, len(present), size):
            self._items.append(ui.ActionRow(*present[start : start + size]))
        return self

    def row_below(self, *items: Item) -> Self:
        """Add buttons under the container, where a phone's row has more room."""
        self._below.append(ui.ActionRow(*items))
        return self

    def divider(self) -> Self:
        self._items.append(ui.Separator())
        return self

    def view(self) -> ui.LayoutView | ui.View:
        view = ui.LayoutView(timeout=None)
        for item in (
            [ui.Container(*self._items, accent_colour=self.colour)]
            if self.is_boxed
            else self._items
        ):
            view.add_item(item)
        for item in self._below:
            view.add_item(item)
        return finished(view)


def finished(view: ui.LayoutView) -> ui.LayoutView:
    """The view, ready to send: stopped, so that discord.py stores nothing, and with unique ids.

    A client keeps showing a select's last choice for as long as its ids stay the same, whatever the
    bot says is chosen. So every select gets new ids each time that it is drawn.
    """
    seen: set[str] = set()
    for index, item in enumerate(view.walk_children()):
        if custom_id := getattr(item, "custom_id", "") or "":
            custom_id = custom_id.partition(ids.SUFFIX_MARK)[0]
            if not isinstance(item, ui.Button):
                item.id = next(_serial) % 2**30 + 1000
                custom_id += f"{ids.SUFFIX_MARK}{item.id:x}"
            elif custom_id in seen:
                custom_id += f"{ids.SUFFIX_MARK}{index}"
            item.custom_id = custom_id  # type: ignore[attr-defined]
            seen.add(custom_id)
    view.stop()
    return view


class PlainScreen(Screen):
    """Text and buttons as an ordinary message, for what must be read from a push notification.

    A Components V2 message has no `content`, so its notification is empty.
    """

    def __init__(self, content: str, *buttons: Item) -> None:
        super().__init__()
        self.content, self._buttons = content, buttons

    def view(self) -> ui.View:
        view = ui.View(timeout=None)
        for item in self._buttons:
            view.add_item(item)
        view.stop()
        return view


def notice(text: str, *buttons: Item, colour: int = GOLD) -> Screen:
    """A screen of one sentence and any buttons."""
    return Screen(colour).text(text).row(*buttons)


def modal(title: str, custom_id: str, *fields: ui.Label[Any]) -> ui.Modal:
    """A modal, already stopped: a dismissed one costs nothing, and survives a restart."""
    # Phones show the values that they first saw under an id, so other values need another id.
    if any(values := [getattr(field.component, "default", None) for field in fields]):
        custom_id += f"{ids.SUFFIX_MARK}{crc32(ascii(values).encode()):x}"
    modal = ui.Modal(title=title, custom_id=custom_id)
    for field in fields:
        modal.add_item(field)
    modal.stop()
    return modal
