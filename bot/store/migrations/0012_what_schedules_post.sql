ALTER TABLE schedules ADD COLUMN post TEXT NOT NULL DEFAULT 'both';  -- or race, or board
ALTER TABLE schedules ADD COLUMN role_id INTEGER;                    -- whom it notifies

-- Those that the bot itself has ended, so that it can tell an admin why.
CREATE TABLE ended_schedules (
    channel_id  INTEGER PRIMARY KEY,
    guild_id    INTEGER NOT NULL,
    ended_at    REAL    NOT NULL,
    was_refused INTEGER NOT NULL        -- else its channel has gone
);
