-- Whether Discord refused the latest change of the champion role.
ALTER TABLE leagues ADD COLUMN role_refused INTEGER NOT NULL DEFAULT 0;

-- `removed_at` is now when a server without the bot user was last in use.
UPDATE leagues SET removed_at = max(
    removed_at,
    coalesce((SELECT max(started_at) FROM rounds WHERE league_id = leagues.id), 0),
    coalesce((SELECT max(opens_at) FROM days WHERE league_id = leagues.id AND state = 'open'), 0)
) WHERE removed_at IS NOT NULL;

-- When the rating began, and when a rival that its holder took points from last deleted their data.
ALTER TABLE ratings ADD COLUMN since REAL NOT NULL DEFAULT 0;
ALTER TABLE ratings ADD COLUMN rival_deleted_at REAL;
