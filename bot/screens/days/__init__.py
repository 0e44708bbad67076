"""A day's boards, its post, and a player's result for it."""
