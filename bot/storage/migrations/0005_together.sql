-- Members whom an admin keeps out of a league's standings and titles.
CREATE TABLE exclusions (
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (league_id, player_id)
) WITHOUT ROWID;
CREATE INDEX exclusions_by_player ON exclusions (player_id);

-- A removal of points that can be undone. Without a player, it is a reset of the whole league.
CREATE TABLE removals (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    player_id INTEGER REFERENCES players ON DELETE CASCADE,
    removed_at REAL NOT NULL
);
CREATE INDEX removals_by_league ON removals (league_id);
CREATE INDEX removals_by_player ON removals (player_id) WHERE player_id IS NOT NULL;
ALTER TABLE rounds ADD COLUMN removal_id INTEGER;

-- The ping roles that Notify me gave. It takes away no others.
CREATE TABLE ping_grants (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    role_id INTEGER NOT NULL,
    PRIMARY KEY (player_id, league_id, role_id)
) WITHOUT ROWID;
CREATE INDEX ping_grants_by_league ON ping_grants (league_id);

-- `ping_giveable`: whether the admin who chose the ping role could have handed it out.
ALTER TABLE leagues ADD COLUMN ping_giveable INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leagues ADD COLUMN spoilers INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leagues ADD COLUMN publish INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leagues ADD COLUMN suspended_at REAL NOT NULL DEFAULT 0;
CREATE INDEX leagues_crowning ON leagues (id) WHERE champion_role_id IS NOT NULL;

-- How much of the day was lost to pauses that have ended. A day already excused stays so.
ALTER TABLE days ADD COLUMN lost_seconds REAL NOT NULL DEFAULT 0;
UPDATE days SET lost_seconds = ends_at - opens_at WHERE state = 'open' AND excused;
ALTER TABLE days ADD COLUMN spoiler_thread_id INTEGER;

-- Whether the post names last month's winner, and the role that it mentioned when it was sent.
ALTER TABLE posts ADD COLUMN has_season INTEGER NOT NULL DEFAULT 0;
ALTER TABLE posts ADD COLUMN ping_role_id INTEGER;
UPDATE posts SET ping_role_id = (
    SELECT l.ping_role_id FROM days d JOIN leagues l ON l.id = d.league_id
    WHERE d.id = posts.day_id AND d.state = 'open'
);

-- `locale` is the language of the player's Discord, kept only while reminders are on.
ALTER TABLE players ADD COLUMN refuses_duels INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN locale TEXT;

-- Until a challenge is accepted it has no opponent, only a keyed hash of the pair.
CREATE TABLE new_duels (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    board_id INTEGER NOT NULL UNIQUE REFERENCES boards ON DELETE CASCADE,
    challenger_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    opponent_id INTEGER REFERENCES players ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    deadline REAL NOT NULL,
    state TEXT NOT NULL DEFAULT 'offered'
        CHECK (state IN ('offered', 'accepted', 'declined', 'lapsed', 'done')),
    message_id INTEGER,
    rated_day INTEGER,
    winner_id INTEGER,
    swing INTEGER,
    withdrawn INTEGER NOT NULL DEFAULT 0,
    invitation BLOB,
    CHECK (opponent_id IS NOT NULL OR state NOT IN ('accepted', 'done'))
);
INSERT INTO new_duels SELECT *, NULL FROM duels;
DROP TABLE duels;
ALTER TABLE new_duels RENAME TO duels;
CREATE INDEX duels_by_league ON duels (league_id, challenger_id);
CREATE INDEX duels_by_challenger ON duels (challenger_id);
CREATE INDEX duels_by_opponent ON duels (opponent_id) WHERE opponent_id IS NOT NULL;
CREATE INDEX duels_due ON duels (deadline) WHERE state IN ('offered', 'accepted');
CREATE INDEX duels_invited ON duels (deadline) WHERE invitation IS NOT NULL;
CREATE UNIQUE INDEX duels_one_a_pair
ON duels (league_id, min(challenger_id, opponent_id), max(challenger_id, opponent_id))
WHERE state IN ('offered', 'accepted');

-- A champion may have kept the role past their week, so it is worked out again.
INSERT OR IGNORE INTO chores (kind, subject, league_id, due_at)
SELECT DISTINCT 'crown', league_id, league_id, 0 FROM champions;
