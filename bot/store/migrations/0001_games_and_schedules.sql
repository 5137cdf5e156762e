-- Times are seconds since 1970, in UTC.

CREATE TABLE games (
    id            INTEGER PRIMARY KEY,  -- of the interaction that started it
    code          TEXT    NOT NULL,
    level         TEXT    NOT NULL,
    cells         TEXT    NOT NULL,     -- in reading order: . hidden, o opened, F flagged
    gave_up       INTEGER NOT NULL,
    logic         TEXT    NOT NULL,
    tap           INTEGER NOT NULL,
    solo          INTEGER NOT NULL,
    started_at    REAL    NOT NULL,
    touched_at    REAL    NOT NULL,
    last_mover_id INTEGER,
    hints         INTEGER NOT NULL
);
CREATE INDEX games_by_age ON games (touched_at);

CREATE TABLE players (
    game_id      INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat         INTEGER NOT NULL,      -- 0 for whoever started
    user_id      INTEGER NOT NULL,
    name         TEXT    NOT NULL,
    cells_opened INTEGER NOT NULL,
    flagging     INTEGER NOT NULL,
    PRIMARY KEY (game_id, seat)
);

CREATE TABLE schedules (
    channel_id   INTEGER PRIMARY KEY,
    guild_id     INTEGER NOT NULL,
    local_time   TEXT    NOT NULL,      -- HH:MM
    zone         TEXT    NOT NULL,
    set_at       REAL    NOT NULL,
    attempted_at REAL,                  -- when a post last began
    posted_for   REAL                   -- when the last finished post was due
);
