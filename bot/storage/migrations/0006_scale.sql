-- Work too large for one transaction. It goes on from `cursor`, in stage `stage`.
CREATE TABLE bulk_jobs (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    league_id INTEGER REFERENCES leagues ON DELETE CASCADE,
    player_id INTEGER REFERENCES players ON DELETE CASCADE,
    asked_at REAL NOT NULL,
    removal_id INTEGER,
    stage INTEGER NOT NULL DEFAULT 0,
    cursor,
    batches INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX bulk_jobs_by_league ON bulk_jobs (league_id);
CREATE UNIQUE INDEX bulk_jobs_by_player ON bulk_jobs (player_id);
CREATE INDEX bulk_jobs_in_turn ON bulk_jobs (batches);
ALTER TABLE leagues ADD COLUMN deleting INTEGER NOT NULL DEFAULT 0;

-- A copy of `players.hidden`, so that a ranking reads only its own league's hidden members.
ALTER TABLE members ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0;
UPDATE members SET hidden = 1 WHERE player_id IN (SELECT id FROM players WHERE hidden);
CREATE INDEX members_hidden ON members (league_id, hidden) WHERE hidden = 1;
-- drops: players_hidden
DROP INDEX players_hidden;

CREATE TRIGGER players_hide AFTER UPDATE OF hidden ON players
BEGIN
    UPDATE members SET hidden = new.hidden WHERE player_id = new.id;
END;

CREATE TRIGGER members_join_hidden AFTER INSERT ON members
WHEN (SELECT hidden FROM players WHERE id = new.player_id)
BEGIN
    UPDATE members SET hidden = 1 WHERE league_id = new.league_id AND player_id = new.player_id;
END;

-- Hashes of parts of each secret board, by which a near copy of it is found.
-- The key's columns come first, or SQLite 3.40 reports the table as damaged.
CREATE TABLE fingerprints (
    board_id INTEGER NOT NULL REFERENCES boards ON DELETE CASCADE,
    hash INTEGER NOT NULL,
    game TEXT NOT NULL,
    height INTEGER NOT NULL,
    width INTEGER NOT NULL,
    PRIMARY KEY (board_id, hash)
) WITHOUT ROWID;
CREATE INDEX fingerprints_by_hash ON fingerprints (game, height, width, hash);

CREATE TRIGGER days_end_secrecy AFTER UPDATE OF state ON days WHEN new.state = 'closed'
BEGIN
    DELETE FROM fingerprints WHERE board_id IN (SELECT id FROM boards WHERE day_id = new.id);
END;

CREATE TRIGGER duels_end_secrecy AFTER UPDATE OF state ON duels
WHEN new.state NOT IN ('offered', 'accepted')
BEGIN
    DELETE FROM fingerprints WHERE board_id = new.board_id;
END;

-- SQL cannot make the fingerprints of the boards that are secret now.
INSERT INTO bulk_jobs (kind, asked_at) SELECT 'fingerprint', 0 WHERE EXISTS (SELECT 1 FROM boards);

CREATE TRIGGER runs_end_with_their_rounds AFTER DELETE ON rounds WHEN old.run_id IS NOT NULL
BEGIN
    DELETE FROM runs
    WHERE id = old.run_id AND NOT EXISTS (SELECT 1 FROM rounds WHERE run_id = old.run_id);
END;

CREATE INDEX leagues_removed ON leagues (removed_at) WHERE removed_at IS NOT NULL;
CREATE INDEX players_with_language ON players (language) WHERE language IS NOT NULL;
