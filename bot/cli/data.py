"""`backup` and `restore`."""

from argparse import Namespace
from datetime import UTC, datetime

from bot.cli import settings
from bot.cli.failure import Failure
from bot.storage import backups, schema


def backup(options: Namespace) -> None:
    database = settings.load().database
    if not database.is_file():
        raise Failure(f"There is no database at {database}. Check DAILY_GRID_DATA.")
    if options.file.exists():
        raise Failure(f"{options.file} already exists. Name a new file.")
    schema.inspect(database)
    backups.copy(database, options.file)
    print(f"Saved {options.file}.")


def restore(options: Namespace) -> None:
    chosen = settings.load()
    if not options.file.is_file():
        raise Failure(f"There is no file at {options.file}.")
    with settings.lock_data_dir(chosen.data_dir):
        kept = backups.restore(options.file, chosen.database, datetime.now(UTC))
    print(
        f"Restored {options.file}." + (f" The database that it replaced is {kept}." if kept else "")
    )
