-- Whether the logic board is timed. A day keeps the choice that it opened with.
ALTER TABLE leagues ADD COLUMN clock INTEGER NOT NULL DEFAULT 1;
ALTER TABLE days ADD COLUMN clock INTEGER NOT NULL DEFAULT 1;

-- The player's work so far, and what it was when they took their latest hint.
ALTER TABLE rounds ADD COLUMN draft TEXT NOT NULL DEFAULT '';
ALTER TABLE rounds ADD COLUMN hinted_draft TEXT NOT NULL DEFAULT '';

-- A timed round: when its board first reached the player, by Discord's clock; the seconds that it
-- took; and how many of its points are the quick bonus.
ALTER TABLE rounds ADD COLUMN shown_at REAL;
ALTER TABLE rounds ADD COLUMN elapsed REAL;
ALTER TABLE rounds ADD COLUMN bonus INTEGER NOT NULL DEFAULT 0;
