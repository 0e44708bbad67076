-- An outage is of the servers on one shard out of so many. Shard 0 of 1 is everyone.
ALTER TABLE outages ADD COLUMN shard_id INTEGER NOT NULL DEFAULT 0;
ALTER TABLE outages ADD COLUMN shard_count INTEGER NOT NULL DEFAULT 1;
CREATE INDEX outages_by_end ON outages (ends_at);

-- The shards that were down at the latest heartbeat.
CREATE TABLE down_shards (
    shard_id INTEGER NOT NULL,
    shard_count INTEGER NOT NULL,
    since REAL NOT NULL,
    PRIMARY KEY (shard_id, shard_count)
) WITHOUT ROWID;

-- The scheduler drops the rows that have expired each time that it plans.
CREATE INDEX showings_by_until ON showings (until);
CREATE INDEX spent_boards_by_until ON spent_boards (until);

-- When each league needs the scheduler: for its post, for tomorrow's boards, or to turn a day that
-- no post will turn. `agenda` is a copy of this view with indexes, which the triggers keep true.
CREATE VIEW agenda_source AS
SELECT l.id AS league_id,
    CASE WHEN l.posting AND NOT l.paused
        THEN max(l.retry_at, CASE WHEN p.message_id IS NULL THEN 0 ELSE d.ends_at END)
    END AS post_at,
    CASE WHEN l.posting AND NOT l.paused AND NOT EXISTS (
        SELECT 1 FROM days a WHERE a.league_id = l.id AND a.state = 'ahead' AND a.state != 'closed'
    ) THEN d.ends_at END AS prepare_by,
    CASE WHEN l.champion_role_id IS NOT NULL AND (l.paused OR NOT l.posting)
        THEN d.ends_at
    END AS turn_at
FROM leagues l
LEFT JOIN days d ON d.league_id = l.id AND d.state = 'open' AND d.state != 'closed'
LEFT JOIN posts p ON p.day_id = d.id
WHERE l.removed_at IS NULL AND (l.posting OR l.champion_role_id IS NOT NULL);

CREATE TABLE agenda (
    league_id INTEGER PRIMARY KEY REFERENCES leagues ON DELETE CASCADE,
    post_at REAL,
    prepare_by REAL,
    turn_at REAL
);
CREATE INDEX agenda_posts ON agenda (post_at) WHERE post_at IS NOT NULL;
CREATE INDEX agenda_unprepared ON agenda (prepare_by) WHERE prepare_by IS NOT NULL;
CREATE INDEX agenda_turns ON agenda (turn_at) WHERE turn_at IS NOT NULL;
INSERT INTO agenda SELECT * FROM agenda_source;

-- Inserting a league's id into the view copies its row again.
CREATE TRIGGER agenda_refresh INSTEAD OF INSERT ON agenda_source
BEGIN
    DELETE FROM agenda WHERE league_id = new.league_id;
    INSERT INTO agenda SELECT * FROM agenda_source WHERE league_id = new.league_id;
END;

CREATE TRIGGER agenda_league_added AFTER INSERT ON leagues
BEGIN
    INSERT INTO agenda_source (league_id) VALUES (new.id);
END;

CREATE TRIGGER agenda_league_changed AFTER UPDATE ON leagues
BEGIN
    INSERT INTO agenda_source (league_id) VALUES (new.id);
END;

CREATE TRIGGER agenda_day_added AFTER INSERT ON days WHEN new.state != 'closed'
BEGIN
    INSERT INTO agenda_source (league_id) VALUES (new.league_id);
END;

CREATE TRIGGER agenda_day_changed AFTER UPDATE OF state, ends_at ON days
BEGIN
    INSERT INTO agenda_source (league_id) VALUES (new.league_id);
END;

CREATE TRIGGER agenda_day_deleted AFTER DELETE ON days WHEN old.state != 'closed'
BEGIN
    INSERT INTO agenda_source (league_id) VALUES (old.league_id);
END;

CREATE TRIGGER agenda_post_added AFTER INSERT ON posts WHEN new.message_id IS NOT NULL
BEGIN
    INSERT INTO agenda_source (league_id) SELECT league_id FROM days WHERE id = new.day_id;
END;

CREATE TRIGGER agenda_post_changed AFTER UPDATE OF message_id ON posts
BEGIN
    INSERT INTO agenda_source (league_id) SELECT league_id FROM days WHERE id = new.day_id;
END;

CREATE TRIGGER agenda_post_deleted AFTER DELETE ON posts
BEGIN
    INSERT INTO agenda_source (league_id) SELECT league_id FROM days WHERE id = old.day_id;
END;

-- The leagues that are owed chores, in the order of their turns. A turn comes no sooner than the
-- league's first chore is due, and moves to the back whenever one is attempted.
CREATE INDEX chores_by_league_and_time ON chores (league_id, due_at);
CREATE TABLE chore_turns (
    league_id INTEGER PRIMARY KEY REFERENCES leagues ON DELETE CASCADE,
    turn_at REAL NOT NULL
);
CREATE INDEX chore_turns_in_order ON chore_turns (turn_at);
INSERT INTO chore_turns SELECT league_id, min(due_at) FROM chores GROUP BY league_id;

CREATE TRIGGER chores_added AFTER INSERT ON chores
BEGIN
    INSERT INTO chore_turns VALUES (new.league_id, new.due_at)
    ON CONFLICT (league_id) DO UPDATE SET turn_at = min(turn_at, excluded.turn_at);
END;

CREATE TRIGGER chores_moved AFTER UPDATE OF due_at ON chores
BEGIN
    UPDATE chore_turns SET turn_at = max(
        min(turn_at, new.due_at), (SELECT min(due_at) FROM chores WHERE league_id = new.league_id)
    ) WHERE league_id = new.league_id;
END;

CREATE TRIGGER chores_deleted AFTER DELETE ON chores
BEGIN
    DELETE FROM chore_turns WHERE league_id = old.league_id
        AND NOT EXISTS (SELECT 1 FROM chores WHERE league_id = old.league_id);
    UPDATE chore_turns SET turn_at = max(
        turn_at, (SELECT min(due_at) FROM chores WHERE league_id = old.league_id)
    ) WHERE league_id = old.league_id;
END;
