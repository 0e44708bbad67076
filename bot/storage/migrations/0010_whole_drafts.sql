-- Counts the changes to a round's draft, so that a save from an outdated screen can be refused.
ALTER TABLE rounds ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
