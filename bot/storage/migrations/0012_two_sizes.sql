-- Logic boards come in two sizes. All that was stored before is compact.
ALTER TABLE leagues ADD COLUMN compact INTEGER NOT NULL DEFAULT 0;
ALTER TABLE days ADD COLUMN size TEXT NOT NULL DEFAULT 'compact';
ALTER TABLE boards ADD COLUMN size TEXT NOT NULL DEFAULT 'compact';
ALTER TABLE runs ADD COLUMN size TEXT NOT NULL DEFAULT 'compact';

CREATE INDEX days_ahead ON days (size) WHERE state = 'ahead';

-- A member has a ladder record for each size. The key's columns come first, because otherwise
-- SQLite 3.40's integrity check wrongly reports the table as damaged.
CREATE TABLE sized_records (
    league_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    size TEXT NOT NULL DEFAULT 'compact',
    rung INTEGER NOT NULL,
    seconds REAL NOT NULL,
    PRIMARY KEY (league_id, player_id, game, size),
    FOREIGN KEY (league_id, player_id) REFERENCES members ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO sized_records (league_id, player_id, game, rung, seconds)
SELECT league_id, player_id, game, rung, seconds FROM ladder_records;
DROP TABLE ladder_records;
ALTER TABLE sized_records RENAME TO ladder_records;

-- Logic boards that were made ahead, and that nobody has seen.
CREATE TABLE spare_boards (
    game TEXT NOT NULL,
    level TEXT NOT NULL,
    size TEXT NOT NULL,
    cells TEXT NOT NULL,
    PRIMARY KEY (game, level, size, cells)
) WITHOUT ROWID;
