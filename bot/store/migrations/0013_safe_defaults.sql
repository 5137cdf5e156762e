-- results.card is no longer used. Cards are in their own table, which is cleared as races close.
UPDATE results SET card = NULL WHERE card NOTNULL;
UPDATE servers SET usual_zone_from = NULL
    WHERE usual_zone_from NOT IN (SELECT channel_id FROM schedules);
INSERT INTO erasures DEFAULT VALUES;

-- The application that set it or last posted it. It is 0 if that may be any of several.
ALTER TABLE schedules ADD COLUMN bot_id INTEGER;
UPDATE schedules SET bot_id = (
    SELECT min(bot_id) * (count(*) = 1) FROM memberships WHERE guild_id = schedules.guild_id
);

ALTER TABLE duels ADD COLUMN is_posted INTEGER NOT NULL DEFAULT 1;  -- whether its card went out
ALTER TABLE duels ADD COLUMN tried_at REAL;                         -- when posting its result began

-- Older races did not record this. But only a code gives a size that is no preset.
ALTER TABLE races ADD COLUMN is_from_code INTEGER NOT NULL DEFAULT 0;
UPDATE races SET is_from_code = 1 WHERE day ISNULL AND substr(code, 2, 2) NOT IN ('99', 'GG', 'YG');

-- The time of the newest deletion request that this file has carried out. An empty file needs none.
CREATE TABLE last_deletion (at INTEGER NOT NULL);
INSERT INTO last_deletion SELECT strftime('%s', 'now') * NOT EXISTS (
    SELECT 1 FROM players UNION ALL SELECT 1 FROM racers
    UNION ALL SELECT 1 FROM learners UNION ALL SELECT 1 FROM duels
);
