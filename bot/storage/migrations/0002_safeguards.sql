-- Whether Discord refused the latest change of the champion role, and whether it refused to take
-- the role from someone who then deleted their data, which cannot be retried.
ALTER TABLE leagues ADD COLUMN role_refused INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leagues ADD COLUMN role_stranded_at REAL;

-- `removed_at` is now when a server without the bot user was last in use.
UPDATE leagues SET removed_at = max(
    removed_at,
    coalesce((SELECT max(started_at) FROM rounds WHERE league_id = leagues.id), 0),
    coalesce((SELECT max(opens_at) FROM days WHERE league_id = leagues.id AND state = 'open'), 0)
) WHERE removed_at IS NOT NULL;

-- When the rating began. Once a rival that its holder took points from deletes their data, duels
-- against ratings that began after `guard_since` are unrated until `guard_until`.
ALTER TABLE ratings ADD COLUMN since REAL NOT NULL DEFAULT 0;
ALTER TABLE ratings ADD COLUMN guard_since REAL NOT NULL DEFAULT 0;
ALTER TABLE ratings ADD COLUMN guard_until REAL NOT NULL DEFAULT 0;
