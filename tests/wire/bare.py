"""The benchmarks' baseline: a discord.py client that sends the bot's replies, and does no work.

The file `replies.json` in its data folder holds replies that the bot gave. It sends them in turn,
each built afresh with discord.py's classes, with a file of the same name and size.
"""

import io
import itertools
import json
import logging
import os
import sys
from pathlib import Path

import discord
from discord import ui

NOISE = os.urandom(500_000)


def item(part):
    children = [item(child) for child in part.get("components", ())]
    match discord.ComponentType(part["type"]).name:
        case "container":
            return ui.Container(*children, accent_colour=part.get("accent_color"))
        case "action_row":
            return ui.ActionRow(*children)
        case "section":
            return ui.Section(*children, accessory=item(part["accessory"]))
        case "text_display":
            return ui.TextDisplay(part["content"])
        case "thumbnail":
            return ui.Thumbnail(part["media"]["url"], description=part["description"])
        case "separator":
            return ui.Separator()
        case "media_gallery":
            (shown,) = part["items"]
            url, about = shown["media"]["url"], shown["description"]
            return ui.MediaGallery(discord.MediaGalleryItem(url, description=about))
        case "button":
            return ui.Button(
                style=discord.ButtonStyle(part["style"]),
                emoji=part.get("emoji", {}).get("name"),
                **{key: part[key] for key in ("label", "custom_id", "disabled") if key in part},
            )
        case "select":
            options = [
                discord.SelectOption(label=option["label"], value=option["value"])
                for option in part["options"]
            ]
            return ui.Select(custom_id=part["custom_id"], options=options)
    raise NotImplementedError(part)


def message(reply):
    view = ui.LayoutView(timeout=None)
    for part in reply["components"]:
        view.add_item(item(part))
    view.stop()
    return view, [
        discord.File(
            io.BytesIO(NOISE[: reply["upload_bytes"]]),
            file["filename"],
            description=file.get("description"),
        )
        for file in reply.get("attachments", ())
    ]


def run(defers):
    saved = Path(os.environ["DAILY_GRID_DATA"], "replies.json").read_text()
    replies = itertools.cycle(json.loads(saved))
    client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), max_messages=None)

    @client.event
    async def on_ready():
        print("Connected as a bare client", file=sys.stderr, flush=True)

    @client.event
    async def on_interaction(interaction):
        view, files = message(next(replies))
        if defers:
            await interaction.response.defer(ephemeral=True, thinking=True)
            await interaction.edit_original_response(view=view, attachments=files)
        elif interaction.message:
            await interaction.response.edit_message(view=view, attachments=files)
        else:
            await interaction.response.send_message(view=view, files=files, ephemeral=True)

    client.run(os.environ["DISCORD_TOKEN"], log_level=logging.ERROR)
