"""The play screen, and the messages of duels and members' boards."""
