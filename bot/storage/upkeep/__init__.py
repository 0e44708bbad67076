"""The tables of the bot's own work: posts, the outbox, bulk jobs and outages."""
