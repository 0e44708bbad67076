"""The database itself: its connection, workers, migrations and backups."""
