-- The game of the day's easy board. It is empty if all the boards have the day's level.
ALTER TABLE days ADD COLUMN warm_up TEXT NOT NULL DEFAULT '';
-- The streak that a daily solve reached. Only a player's first solve of a day has one.
ALTER TABLE rounds ADD COLUMN streak INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leagues ADD COLUMN greeted INTEGER NOT NULL DEFAULT 0;

-- A week's score is a member's best five days. Weeks that began before this date count every day.
ALTER TABLE leagues ADD COLUMN best_days_from TEXT NOT NULL DEFAULT '0001-01-01';
UPDATE leagues SET best_days_from = coalesce((
    SELECT date(max(d.date), 'weekday 0', '+1 day') FROM days d
    WHERE d.league_id = leagues.id AND d.state != 'ahead' AND NOT d.stray
), best_days_from);

CREATE INDEX days_by_date ON days (league_id, date);

-- What each week's row of the totals should hold, from the rows of its days.
CREATE VIEW best_days AS
SELECT w.league_id, w.player_id, w.period, w.game, (
    SELECT coalesce(sum(points), 0) FROM (
        SELECT t.points FROM days d CROSS JOIN totals t
            ON t.league_id = w.league_id AND t.player_id = w.player_id
            AND t.period = 'day ' || d.id AND t.game = w.game
        WHERE d.league_id = w.league_id
            AND d.date BETWEEN substr(w.period, 6) AND date(substr(w.period, 6), '+6 days')
        ORDER BY t.points DESC LIMIT 5
    )
) AS points
FROM totals w CROSS JOIN leagues l ON l.id = w.league_id
WHERE w.period LIKE 'week %' AND substr(w.period, 6) >= l.best_days_from;

DROP TRIGGER rounds_score;
CREATE TRIGGER rounds_score AFTER UPDATE OF points ON rounds WHEN new.points > 0
BEGIN
    INSERT INTO totals
    SELECT league_id, player_id, period, game, points FROM credits WHERE round_id = new.id
    ON CONFLICT (league_id, player_id, period, game) DO UPDATE SET points = points + excluded.points;

    REPLACE INTO totals
    SELECT * FROM best_days
    WHERE league_id = new.league_id AND player_id = new.player_id AND period = (
        SELECT 'week ' || date(d.date, 'weekday 0', '-6 days')
        FROM boards b CROSS JOIN days d ON d.id = b.day_id WHERE b.id = new.board_id
    );
END;
