"""Where boards come from: their size, their making, and the spares that are made ahead."""
