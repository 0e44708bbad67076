"""Thin cogs: read the interaction, call play, show a screen."""

EXTENSIONS = tuple(
    f"{__name__}.{name}"
    for name in (
        "daily",
        "rounds",
        "day_result",
        "notify",
        "modes",
        "duel",
        "race",
        "dungeon",
        "custom",
        "standings",
        "help",
        "settings",
        "moderation",
        "me",
    )
)
