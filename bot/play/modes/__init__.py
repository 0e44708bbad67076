"""The ways to play a board."""
