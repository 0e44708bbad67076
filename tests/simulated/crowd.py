"""More players than are worth playing one by one."""

import sqlite3
from contextlib import closing


def add_solvers(world, server, names_and_points, first_id=1):
    """They solve today's first board, through the schema's own scoring trigger."""
    league = server.guild.id
    with closing(sqlite3.connect(world.folder / "daily-grid.db")) as db, db:
        (board,) = db.execute(
            """SELECT min(b.id) FROM boards b JOIN days d ON d.id = b.day_id
            WHERE d.state = 'open' AND d.league_id = ?""",
            (league,),
        ).fetchone()
        for player, (name, points) in enumerate(names_and_points, first_id):
            db.execute("INSERT INTO players (id) VALUES (?)", (player,))
            db.execute(
                "INSERT INTO members (league_id, player_id, name) VALUES (?, ?, ?)",
                (league, player, name),
            )
            round_id = db.execute(
                """INSERT INTO rounds (league_id, player_id, board_id, mode, started_at)
                VALUES (?, ?, ?, 'daily', 0)""",
                (league, player, board),
            ).lastrowid
            db.execute("INSERT INTO tries VALUES (?, 1, 'B2')", (round_id,))
            db.execute(
                "UPDATE rounds SET state = 'solved', points = ? WHERE id = ?", (points, round_id)
            )
