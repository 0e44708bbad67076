"""Each game's touch controls."""

from bot.screens.games.bomber import BomberControls
from bot.screens.games.controls import Controls
from bot.screens.games.paths import PathsControls

CONTROLS: dict[str, Controls] = {"bomber": BomberControls(), "paths": PathsControls()}
