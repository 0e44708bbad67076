-- The numbers that a player has jotted in a board's cells.
ALTER TABLE rounds ADD COLUMN jottings TEXT NOT NULL DEFAULT '';

-- A link to the touch board holds its member's key. A member who deletes their data and comes back
-- gets another key, so their old links stay ended.
ALTER TABLE members ADD COLUMN link_key INTEGER NOT NULL DEFAULT 0;
