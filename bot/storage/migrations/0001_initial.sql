-- Times are seconds since 1970, UTC. A player's id is their Discord id.
-- Ids that appear in buttons are AUTOINCREMENT, so an old button never finds a new row.

CREATE TABLE meta (
    key TEXT PRIMARY KEY,
    value NOT NULL
) WITHOUT ROWID;

CREATE TABLE outages (
    starts_at REAL NOT NULL,
    ends_at REAL NOT NULL
);

-- A server's league has the server's id; a personal league has minus its player's.
CREATE TABLE leagues (
    id INTEGER PRIMARY KEY,
    language TEXT NOT NULL,
    timezone TEXT NOT NULL DEFAULT 'UTC',
    minute INTEGER NOT NULL DEFAULT 0 CHECK (minute BETWEEN 0 AND 1439),
    games TEXT NOT NULL DEFAULT '',
    level TEXT,
    channel_id INTEGER,
    ping_role_id INTEGER,
    champion_role_id INTEGER,
    thread INTEGER NOT NULL DEFAULT 0,
    posting INTEGER NOT NULL DEFAULT 0,
    paused INTEGER NOT NULL DEFAULT 0,
    offered INTEGER NOT NULL DEFAULT 0,
    fault TEXT,
    failures INTEGER NOT NULL DEFAULT 0,
    retry_at REAL NOT NULL DEFAULT 0,
    removed_at REAL
);
CREATE INDEX leagues_posting ON leagues (id) WHERE posting;

CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    language TEXT,
    hidden INTEGER NOT NULL DEFAULT 0,
    reminders INTEGER NOT NULL DEFAULT 0,
    dm_channel_id INTEGER,
    reminded_at REAL NOT NULL DEFAULT 0
);
CREATE INDEX players_hidden ON players (id) WHERE hidden;
CREATE INDEX players_reminded ON players (id) WHERE reminders;

CREATE TABLE members (
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    reminder_settled_until REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (league_id, player_id)
) WITHOUT ROWID;
CREATE INDEX members_by_player ON members (player_id);

-- `number` counts the days that a streak must cover. A stray day was opened by a wrong clock.
CREATE TABLE days (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    number INTEGER NOT NULL,
    date TEXT NOT NULL,
    opens_at REAL NOT NULL,
    ends_at REAL NOT NULL,
    level TEXT NOT NULL,
    games TEXT NOT NULL,
    state TEXT NOT NULL CHECK (state IN ('ahead', 'open', 'closed')),
    excused INTEGER NOT NULL DEFAULT 0,
    stray INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX days_by_league ON days (league_id, number);
CREATE UNIQUE INDEX days_once ON days (league_id, date) WHERE NOT stray;
CREATE UNIQUE INDEX days_live ON days (league_id, state) WHERE state != 'closed';

CREATE TRIGGER days_never_reopen BEFORE UPDATE OF state ON days
WHEN old.state = 'closed' AND new.state != 'closed'
BEGIN
    SELECT RAISE(ABORT, 'a closed day cannot reopen');
END;

CREATE TABLE boards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    game TEXT NOT NULL,
    cells TEXT NOT NULL,
    variant TEXT NOT NULL,
    level TEXT,
    created_at REAL NOT NULL,
    day_id INTEGER REFERENCES days ON DELETE CASCADE,
    owner_id INTEGER REFERENCES players ON DELETE CASCADE,
    UNIQUE (day_id, game)
);
CREATE INDEX boards_by_league ON boards (league_id);
CREATE INDEX boards_by_owner ON boards (owner_id) WHERE owner_id IS NOT NULL;
CREATE INDEX boards_prunable ON boards (created_at) WHERE day_id IS NULL;

CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    league_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    lives INTEGER NOT NULL CHECK (lives >= 0),
    cleared INTEGER NOT NULL DEFAULT 0,
    seconds REAL NOT NULL DEFAULT 0,
    ended INTEGER NOT NULL DEFAULT 0,
    FOREIGN KEY (league_id, player_id) REFERENCES members ON DELETE CASCADE
);
CREATE INDEX runs_by_member ON runs (league_id, player_id);
CREATE UNIQUE INDEX runs_live ON runs (league_id, player_id, game) WHERE NOT ended;

CREATE TABLE rounds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    league_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    board_id INTEGER NOT NULL REFERENCES boards ON DELETE CASCADE,
    mode TEXT NOT NULL,
    started_at REAL NOT NULL,
    state TEXT NOT NULL DEFAULT 'open' CHECK (state IN ('open', 'solved', 'failed', 'shown')),
    finished_at REAL,
    hints INTEGER NOT NULL DEFAULT 0,
    points INTEGER NOT NULL DEFAULT 0 CHECK (points = 0 OR (state = 'solved' AND mode = 'daily')),
    void INTEGER NOT NULL DEFAULT 0,
    shared INTEGER NOT NULL DEFAULT 0,
    adaptive INTEGER NOT NULL DEFAULT 0,
    run_id INTEGER REFERENCES runs ON DELETE CASCADE,
    rung INTEGER,
    UNIQUE (board_id, player_id, mode),
    FOREIGN KEY (league_id, player_id) REFERENCES members ON DELETE CASCADE
);
CREATE INDEX rounds_by_member ON rounds (league_id, player_id, mode);
CREATE INDEX rounds_by_start ON rounds (player_id, started_at);
CREATE INDEX rounds_by_run ON rounds (run_id) WHERE run_id IS NOT NULL;
CREATE INDEX rounds_prunable ON rounds (started_at) WHERE mode = 'archive' AND state != 'solved';

CREATE TRIGGER rounds_finish_once BEFORE UPDATE OF state, points ON rounds
WHEN old.state != 'open'
BEGIN
    SELECT RAISE(ABORT, 'a finished round cannot change');
END;

CREATE TABLE tries (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    number INTEGER NOT NULL,
    answer TEXT NOT NULL,
    PRIMARY KEY (round_id, number),
    UNIQUE (round_id, answer)
) WITHOUT ROWID;

-- Kept sums, so that a leaderboard reads an index instead of every round. Game '' is all games.
CREATE TABLE totals (
    league_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    period TEXT NOT NULL,
    game TEXT NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (league_id, player_id, period, game),
    FOREIGN KEY (league_id, player_id) REFERENCES members ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX totals_ranked ON totals (league_id, period, game, points DESC, player_id);

-- The eight totals that each scoring round adds to.
CREATE VIEW credits AS
SELECT r.id AS round_id, r.league_id, r.player_id, r.points,
    CASE span.column1
        WHEN 'today' THEN 'day ' || d.id
        WHEN 'week' THEN 'week ' || date(d.date, 'weekday 0', '-6 days')
        WHEN 'month' THEN 'month ' || substr(d.date, 1, 7)
        ELSE 'all'
    END AS period,
    CASE WHEN by_game.column1 THEN b.game ELSE '' END AS game
FROM rounds r
CROSS JOIN boards b ON b.id = r.board_id
CROSS JOIN days d ON d.id = b.day_id
CROSS JOIN (VALUES ('today'), ('week'), ('month'), ('all')) span
CROSS JOIN (VALUES (0), (1)) by_game
WHERE r.points > 0 AND NOT r.void;

CREATE TRIGGER rounds_score AFTER UPDATE OF points ON rounds WHEN new.points > 0
BEGIN
    INSERT INTO totals
    SELECT league_id, player_id, period, game, points FROM credits WHERE round_id = new.id
    ON CONFLICT (league_id, player_id, period, game) DO UPDATE SET points = points + excluded.points;
END;

CREATE TABLE ladder_records (
    league_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    rung INTEGER NOT NULL,
    seconds REAL NOT NULL,
    PRIMARY KEY (league_id, player_id, game),
    FOREIGN KEY (league_id, player_id) REFERENCES members ON DELETE CASCADE
) WITHOUT ROWID;

-- Where practice has got to. `form` counts clean solves in a row, or misses if negative.
CREATE TABLE skills (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    level TEXT NOT NULL,
    form INTEGER NOT NULL,
    PRIMARY KEY (player_id, game)
) WITHOUT ROWID;

CREATE TABLE duels (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    board_id INTEGER NOT NULL UNIQUE REFERENCES boards ON DELETE CASCADE,
    challenger_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    opponent_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    deadline REAL NOT NULL,
    state TEXT NOT NULL DEFAULT 'offered'
        CHECK (state IN ('offered', 'accepted', 'declined', 'lapsed', 'done')),
    message_id INTEGER,
    rated_day INTEGER,
    winner_id INTEGER,
    swing INTEGER
);
CREATE INDEX duels_by_league ON duels (league_id, challenger_id);
CREATE INDEX duels_due ON duels (deadline) WHERE state IN ('offered', 'accepted');
CREATE UNIQUE INDEX duels_one_a_pair
ON duels (league_id, min(challenger_id, opponent_id), max(challenger_id, opponent_id))
WHERE state IN ('offered', 'accepted');

CREATE TABLE ratings (
    league_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    PRIMARY KEY (league_id, player_id),
    FOREIGN KEY (league_id, player_id) REFERENCES members ON DELETE CASCADE
) WITHOUT ROWID;

CREATE TABLE custom_posts (
    board_id INTEGER PRIMARY KEY REFERENCES boards ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    message_id INTEGER
);

-- Until when a channel's /daily answers privately. Game '' is all games.
CREATE TABLE showings (
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    until REAL NOT NULL,
    PRIMARY KEY (league_id, channel_id, game)
) WITHOUT ROWID;

-- A row without a message is a post that may or may not have reached Discord.
CREATE TABLE posts (
    day_id INTEGER PRIMARY KEY REFERENCES days ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    has_podium INTEGER NOT NULL,
    attempted_at REAL NOT NULL,
    message_id INTEGER,
    edited_at REAL NOT NULL DEFAULT 0,
    editable INTEGER NOT NULL DEFAULT 1
);

-- Work owed to Discord. `version` rises when a chore is asked for again while it runs.
CREATE TABLE chores (
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    due_at REAL NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    version INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, subject)
) WITHOUT ROWID;

CREATE TABLE champions (
    league_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    role_id INTEGER NOT NULL,
    PRIMARY KEY (league_id, player_id, role_id),
    FOREIGN KEY (league_id, player_id) REFERENCES members ON DELETE CASCADE
) WITHOUT ROWID;

-- All that outlives a player's deletion: a keyed hash for each open board that they had tried.
CREATE TABLE spent_boards (
    digest BLOB PRIMARY KEY,
    until REAL NOT NULL
) WITHOUT ROWID;
