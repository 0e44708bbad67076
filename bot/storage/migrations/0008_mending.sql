-- Whether someone played the day and then deleted their data, which leaves no round to show it.
ALTER TABLE days ADD COLUMN has_deleted_play INTEGER NOT NULL DEFAULT 0;
-- How often an admin has had the day posted again. Each new post needs a new nonce.
ALTER TABLE days ADD COLUMN reposts INTEGER NOT NULL DEFAULT 0;

-- The marks that hints have made. They come back when the player clears or undoes them.
ALTER TABLE rounds ADD COLUMN given TEXT NOT NULL DEFAULT '';

-- A removal of points now covers the misses too. A miss belongs to the first removal after it.
UPDATE rounds SET (void, removal_id) = (
    SELECT min(x.id) IS NOT NULL, min(x.id) FROM boards b JOIN days d ON d.id = b.day_id
    JOIN removals x ON x.league_id = rounds.league_id
        AND coalesce(x.player_id, rounds.player_id) = rounds.player_id
        AND x.removed_at >= min(coalesce(rounds.finished_at, d.ends_at), d.ends_at)
    WHERE b.id = rounds.board_id
) WHERE league_id IN (SELECT league_id FROM removals) AND mode = 'daily' AND points = 0 AND NOT void;

-- A keyed hash for each excluded member who has deleted their data, so that they stay excluded.
CREATE TABLE exclusion_hashes (
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    digest BLOB NOT NULL,
    PRIMARY KEY (league_id, digest)
) WITHOUT ROWID;

-- Whether the bot made the role, or an admin said that it has no powers in hidden channels.
ALTER TABLE leagues ADD COLUMN ping_trusted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leagues ADD COLUMN champion_trusted INTEGER NOT NULL DEFAULT 0;

-- Discord allows few edits of a post that was published to other servers.
ALTER TABLE posts ADD COLUMN is_published INTEGER NOT NULL DEFAULT 0;
UPDATE posts SET is_published = 1 WHERE day_id IN (
    SELECT d.id FROM leagues l JOIN days d ON d.league_id = l.id WHERE l.publish
);
-- One refused edit used to end a post's edits. A post that is really gone is noticed again.
UPDATE posts SET editable = 1;

-- `not_before` is the end of a rate limit. `asked_for` is the earliest time that was asked for
-- since the latest attempt began. An edit keeps its message's ids, as its subject may be deleted.
ALTER TABLE chores ADD COLUMN not_before REAL NOT NULL DEFAULT 0;
ALTER TABLE chores ADD COLUMN asked_for REAL;
ALTER TABLE chores ADD COLUMN channel_id INTEGER;
ALTER TABLE chores ADD COLUMN message_id INTEGER;

-- The public messages that may name a player. `kind` and `subject` are the outbox item that draws
-- the message again. A daily post has no ids here, because `posts` has them.
CREATE TABLE namings (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    named_at REAL NOT NULL,
    channel_id INTEGER,
    message_id INTEGER,
    PRIMARY KEY (player_id, kind, subject)
) WITHOUT ROWID;
CREATE INDEX namings_by_league ON namings (league_id);

-- Whom an earlier post named was not stored, so everyone whom it could have named is listed:
-- those who played that day, and those who scored the day, the week or the month before it.
INSERT OR IGNORE INTO namings (player_id, kind, subject, league_id, named_at)
SELECT r.player_id, 'solver-count', d.id, d.league_id, p.attempted_at
FROM posts p CROSS JOIN days d ON d.id = p.day_id CROSS JOIN boards b ON b.day_id = d.id
CROSS JOIN rounds r ON r.board_id = b.id AND r.mode = 'daily' AND r.state != 'open';
INSERT OR IGNORE INTO namings (player_id, kind, subject, league_id, named_at)
SELECT t.player_id, 'solver-count', d.id, d.league_id, p.attempted_at
FROM posts p CROSS JOIN days d ON d.id = p.day_id
CROSS JOIN totals t ON t.league_id = d.league_id AND t.game = '' AND t.period IN (
    (SELECT 'day ' || y.id FROM days y
        WHERE y.league_id = d.league_id AND y.number = d.number - 1 AND NOT y.stray),
    CASE WHEN p.has_podium THEN 'week ' || date(d.date, 'weekday 0', '-13 days') END,
    CASE WHEN p.has_season THEN 'month ' || strftime('%Y-%m', d.date, 'start of month', '-1 day') END
);
INSERT OR IGNORE INTO namings
SELECT p.id, 'duel-card', u.id, u.league_id, b.created_at, u.channel_id, u.message_id
FROM duels u JOIN boards b ON b.id = u.board_id
JOIN players p ON p.id IN (u.challenger_id, u.opponent_id) WHERE u.message_id IS NOT NULL;
INSERT OR IGNORE INTO namings
SELECT b.owner_id, 'custom-count', b.id, b.league_id, b.created_at, c.channel_id, c.message_id
FROM custom_posts c JOIN boards b ON b.id = c.board_id
WHERE c.message_id IS NOT NULL AND b.league_id > 0 AND b.owner_id IS NOT NULL;

-- Members who have hidden already leave those messages too, the newest first.
INSERT OR IGNORE INTO chores (kind, subject, league_id, due_at, channel_id, message_id)
SELECT n.kind, n.subject, n.league_id, -n.named_at, n.channel_id, n.message_id
FROM players p CROSS JOIN namings n ON n.player_id = p.id WHERE p.hidden;
