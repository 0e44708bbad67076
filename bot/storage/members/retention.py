"""Taking data out: a player's export, their deletion, and pruning by age."""

from datetime import UTC, datetime

from bot.storage.engine.sql import Tx, delete_up_to, has_row, scalar
from bot.storage.members import leagues

_OWN_ROUNDS = "SELECT id FROM rounds WHERE player_id = ?1"
_OWN_DUELS = "challenger_id = ?1 OR opponent_id = ?1"
_AS_MEMBER = "player_id = ?1 AND league_id IN (SELECT league_id FROM members WHERE player_id = ?1)"
_PLAYER_ROWS = {
    "players": "id = ?1",
    "leagues": "id = -?1",
    "members": "player_id = ?1",
    "rounds": "player_id = ?1",
    "tries": f"round_id IN ({_OWN_ROUNDS})",
    "boards": "id IN (SELECT board_id FROM rounds WHERE player_id = ?1)",
    "totals": _AS_MEMBER,
    "runs": _AS_MEMBER,
    "ladder_records": _AS_MEMBER,
    "skills": "player_id = ?1",
    "duels": _OWN_DUELS,
    "ratings": _AS_MEMBER,
    "races": "host_id = ?1",
    "racers": _AS_MEMBER,
    "race_records": _AS_MEMBER,
    "champions": _AS_MEMBER,
    "ping_grants": "player_id = ?1",
    "exclusions": "player_id = ?1",
    "removals": "player_id = ?1",
    "namings": "player_id = ?1",
}
_MANY_OF_A_PLAYER = (
    ("boards", "id", f"id IN (SELECT board_id FROM duels WHERE {_OWN_DUELS})"),
    ("totals", "league_id, player_id, period, game", _AS_MEMBER),
    ("rounds", "id", "player_id = ?1"),
    # Others' rounds go with a custom board, and there may be any number of them.
    ("rounds", "id", "board_id IN (SELECT id FROM boards WHERE owner_id = ?1)"),
    ("boards", "id", "owner_id = ?1"),
)
"""Each table with its key, and the condition for the player's rows."""
UNRANKED_SECONDS = 30 * 24 * 3600
POSTED_BOARD_SECONDS = 90 * 24 * 3600
PRUNE_BATCH = 100
INVITATION_SECONDS = 2 * 24 * 3600
"""How long a challenge's keyed hash outlasts its deadline, for the daily limit on declines."""
_TIME_SUFFIXES = ("_at", "since", "until", "deadline")


def _exported(column: str, value: object) -> object:
    """Ids as text, which JavaScript cannot round, and times in ISO 8601."""
    if isinstance(value, bytes):
        return value.hex()
    if isinstance(value, int) and (column == "id" or column.endswith("_id")):
        return str(value)
    if isinstance(value, int | float) and column.endswith(_TIME_SUFFIXES):
        return datetime.fromtimestamp(value, UTC).isoformat(timespec="seconds") if value else None
    return value


def export(tx: Tx, player_id: int) -> dict[str, list[dict[str, object]]]:
    """Every row about the player, by table."""
    found = {}
    for table, condition in _PLAYER_ROWS.items():
        cursor = tx.execute(f"SELECT * FROM {table} WHERE {condition}", (player_id,))
        columns = [entry[0] for entry in cursor.description]
        found[table] = [
            dict(zip(columns, map(_exported, columns, row), strict=True)) for row in cursor
        ]
    return found


def delete_some_of_player(tx: Tx, player_id: int, limit: int) -> bool:
    """Delete some of a player's rows. False once few enough are left to go with the player."""
    return any(
        delete_up_to(tx, limit, *rows, player_id) for rows in _MANY_OF_A_PLAYER
    ) or leagues.delete_some(tx, leagues.personal_id(player_id), limit)


def delete_player(tx: Tx, player_id: int) -> None:
    """Delete the player. Foreign keys carry that through every other table."""
    tx.execute("DELETE FROM players WHERE id = ?", (player_id,))
    leagues.delete(tx, leagues.personal_id(player_id))


def mark_spent(tx: Tx, digest: bytes, until: float) -> None:
    tx.execute("INSERT OR REPLACE INTO spent_boards (digest, until) VALUES (?, ?)", (digest, until))


def is_spent(tx: Tx, digest: bytes) -> bool:
    return has_row(tx, "SELECT 1 FROM spent_boards WHERE digest = ?", digest)


def expire(tx: Tx, now: float) -> float | None:
    """Drop what has outlived its use. Returns when the next keyed hash will have."""
    tx.execute("DELETE FROM spent_boards WHERE until <= ?", (now,))
    tx.execute("DELETE FROM showings WHERE until <= ?", (now,))
    sql = "UPDATE duels SET invitation = NULL WHERE invitation IS NOT NULL AND deadline <= ?"
    tx.execute(sql, (now - INVITATION_SECONDS,))
    moment: float | None = scalar(tx, "SELECT min(until) FROM spent_boards")
    return moment


def prune_boards(tx: Tx, idle_since: float, posted_idle_since: float) -> bool:
    """Drop a batch of unranked boards that nobody plays any more. True if more may remain."""
    sql = """
        DELETE FROM boards WHERE id IN (
            SELECT b.id FROM boards b LEFT JOIN custom_posts p ON p.board_id = b.id
            WHERE b.day_id IS NULL AND b.race_id IS NULL AND b.created_at < ?1 AND NOT EXISTS (
                SELECT 1 FROM rounds r WHERE r.board_id = b.id
                AND r.started_at >= CASE WHEN p.board_id IS NULL THEN ?1 ELSE ?2 END)
            LIMIT ?3)"""
    return tx.execute(sql, (idle_since, posted_idle_since, PRUNE_BATCH)).rowcount == PRUNE_BATCH


def prune_races(tx: Tx, before: float) -> bool:
    """Drop one old race, with its boards and rounds. True if more may remain."""
    sql = "DELETE FROM races WHERE id IN (SELECT id FROM races WHERE created_at < ? LIMIT 1)"
    return tx.execute(sql, (before,)).rowcount > 0


def prune_archive_rounds(tx: Tx, idle_since: float) -> bool:
    """Drop a batch of old unsolved ones. Solved ones mark the archive. True if more may remain."""
    sql = """DELETE FROM rounds WHERE id IN (SELECT id FROM rounds
        WHERE mode = 'archive' AND state != 'solved' AND started_at < ? LIMIT ?)"""
    return tx.execute(sql, (idle_since, PRUNE_BATCH)).rowcount == PRUNE_BATCH
