"""A league's days: when they turn, their games, their post, and streaks across them."""
