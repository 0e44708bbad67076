"""The screens of races and of the dungeon."""
