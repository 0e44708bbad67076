"""The benchmarks' baselines: a discord.py client that does no work, and a bare handler of saves.

The file `replies.json` holds replies that the bot gave. The client sends them in turn,
each built afresh with discord.py's classes, with a file of the same name and size.
"""

import io
import itertools
import json
import logging
import os
import sqlite3
import sys
from pathlib import Path

import discord
from aiohttp import web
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


def take_saves():
    """Serve one aiohttp handler, which makes one durable write for each request."""
    db = sqlite3.connect(Path(os.environ["DAILY_GRID_DATA"], "bare.db"), isolation_level=None)
    db.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
        "CREATE TABLE drafts (player TEXT PRIMARY KEY, draft TEXT) WITHOUT ROWID;"
    )

    async def save(request):
        row = (request.headers["Authorization"][-16:], (await request.json())["draft"])
        db.execute("REPLACE INTO drafts VALUES (?, ?)", row)
        return web.json_response({"kind": "saved"})

    def say_ready(_):
        print("Connected as a bare handler", flush=True)

    app = web.Application()
    app.router.add_post("/api", save)
    host, port = os.environ["DAILY_GRID_LISTEN"].split(":")
    web.run_app(app, host=host, port=int(port), access_log=None, print=say_ready)
