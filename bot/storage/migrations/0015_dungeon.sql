ALTER TABLE leagues ADD COLUMN dungeon INTEGER NOT NULL DEFAULT 1;
-- The most floors that the league has cleared in one week.
ALTER TABLE leagues ADD COLUMN record_depth INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN moves INTEGER NOT NULL DEFAULT 0;
-- The dungeon moves that a daily solve earned. It is null where there was no dungeon.
ALTER TABLE rounds ADD COLUMN moves INTEGER;

-- A member has a round on each floor that they visit. Their right calls are its tries.
CREATE TABLE floors (
    id INTEGER PRIMARY KEY,
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    -- The date of the week's Monday.
    week TEXT NOT NULL,
    depth INTEGER NOT NULL,
    board_id INTEGER NOT NULL UNIQUE REFERENCES boards ON DELETE CASCADE,
    -- The cells that are uncovered, as a draft.
    marks TEXT NOT NULL,
    has_star INTEGER NOT NULL DEFAULT 1,
    is_cleared INTEGER NOT NULL DEFAULT 0,
    cleared_day_id INTEGER REFERENCES days ON DELETE SET NULL,
    UNIQUE (league_id, week, depth)
);
CREATE INDEX floors_by_day ON floors (cleared_day_id) WHERE cleared_day_id IS NOT NULL;
