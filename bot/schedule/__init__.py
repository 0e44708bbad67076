"""What the bot does by itself. The database says what is due, so a restart forgets nothing."""
