-- Whether a daily round was played before its day closed: a try, or a mark on a logic board.
-- Format 1 kept no time for a try, so a round counts unless its only try finished it late.
ALTER TABLE rounds ADD COLUMN attempted INTEGER NOT NULL DEFAULT 0;
UPDATE rounds SET attempted = 1 WHERE mode = 'daily' AND (
    points > 0 OR (SELECT count(*) FROM tries WHERE round_id = rounds.id) > (state = 'solved')
);

-- A withdrawn challenge is stored as declined, and counts towards the same daily limit.
ALTER TABLE duels ADD COLUMN withdrawn INTEGER NOT NULL DEFAULT 0;
