"""Points discord.py at the loopback, then runs `daily-grid run`, or a bare client to compare."""

import os
import sys
from datetime import UTC, datetime, timedelta

import discord
import yarl


def run_bare():
    client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), max_messages=None)

    @client.event
    async def on_ready():
        print("Connected as a bare client", file=sys.stderr, flush=True)

    @client.event
    async def on_interaction(interaction):
        await interaction.response.send_message("Right!", ephemeral=True)

    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)


if __name__ == "__main__":
    kind, port, clock_offset = sys.argv[1:]
    discord.http.Route.BASE = f"http://127.0.0.1:{int(port)}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(
        f"ws://127.0.0.1:{int(port)}/gateway"
    )
    discord.utils.utcnow = lambda: datetime.now(UTC) + timedelta(seconds=float(clock_offset))
    if kind == "bare":
        sys.exit(run_bare())
    from bot import main

    sys.exit(main(["run"]))
