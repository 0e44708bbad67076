-- A race's times are by Discord's clock, except `created_at` and `edited_at`.
CREATE TABLE races (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    host_id INTEGER REFERENCES players ON DELETE SET NULL,
    -- What the host chose, if anything. A rematch repeats it.
    game TEXT,
    level TEXT,
    board_count INTEGER NOT NULL,
    limit_seconds INTEGER NOT NULL,
    state TEXT NOT NULL DEFAULT 'lobby'
        CHECK (state IN ('lobby', 'running', 'done', 'lapsed', 'cancelled')),
    created_at REAL NOT NULL,
    scheduled_at REAL,
    starts_at REAL,
    -- When the clock next changes the race. Only a race that has ended has none.
    due_at REAL,
    was_interrupted INTEGER NOT NULL DEFAULT 0,
    -- Whether two or more have begun it, so that its win counts.
    is_contested INTEGER NOT NULL DEFAULT 0,
    is_result_shown INTEGER NOT NULL DEFAULT 0,
    edited_at REAL NOT NULL DEFAULT 0,
    CHECK ((due_at IS NOT NULL) = (state IN ('lobby', 'running')))
);
CREATE UNIQUE INDEX races_one_a_channel ON races (channel_id) WHERE due_at IS NOT NULL;
CREATE INDEX races_due ON races (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX races_by_league ON races (league_id);
CREATE INDEX races_by_host ON races (host_id) WHERE host_id IS NOT NULL;
CREATE INDEX races_by_age ON races (created_at);

ALTER TABLE boards ADD COLUMN race_id INTEGER REFERENCES races ON DELETE CASCADE;
CREATE INDEX boards_by_race ON boards (race_id) WHERE race_id IS NOT NULL;

CREATE TABLE racers (
    id INTEGER PRIMARY KEY,
    race_id INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
    league_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    has_begun INTEGER NOT NULL DEFAULT 0,
    -- A character for each board that is finished: 1 if it was solved, 0 if not.
    results TEXT NOT NULL DEFAULT '',
    solved INTEGER NOT NULL DEFAULT 0,
    misses INTEGER NOT NULL DEFAULT 0,
    seconds REAL NOT NULL DEFAULT 0,
    -- Stored when the race ends, so that a later deletion moves nobody up.
    place INTEGER,
    UNIQUE (race_id, player_id),
    FOREIGN KEY (league_id, player_id) REFERENCES members ON DELETE CASCADE
);
CREATE INDEX racers_by_member ON racers (league_id, player_id);

CREATE TABLE race_records (
    league_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    races INTEGER NOT NULL,
    PRIMARY KEY (league_id, player_id),
    FOREIGN KEY (league_id, player_id) REFERENCES members ON DELETE CASCADE
) WITHOUT ROWID;
