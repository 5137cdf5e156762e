-- A *place* is a server, or else a DM's channel. A *day* counts from 1 on 0001-01-01.
-- A player who has been forgotten keeps their seat, with no name and an ID below zero.

CREATE TABLE servers (
    id           INTEGER PRIMARY KEY,
    zone         TEXT,                  -- NULL means the default, here and below
    max_messages INTEGER,
    language     TEXT
);

CREATE TABLE races (
    id         INTEGER PRIMARY KEY,     -- of the interaction that started it
    place_id   INTEGER NOT NULL,
    day        INTEGER,                 -- NULL for a one-off
    code       TEXT    NOT NULL,
    level      TEXT    NOT NULL,
    logic      TEXT    NOT NULL,
    ends_at    REAL    NOT NULL,        -- when the last try may begin
    salt       BLOB    NOT NULL,
    cleared_at REAL,                    -- when the first try to clear it began
    UNIQUE (place_id, day)
);

-- The sums and the streak are of daily races, and can be worked out again from `results`.
CREATE TABLE racers (
    place_id     INTEGER NOT NULL,
    user_id      INTEGER NOT NULL,
    name         TEXT    NOT NULL,
    raced_at     REAL    NOT NULL,
    points       INTEGER,               -- NULL until a try has ended
    seconds      REAL    NOT NULL DEFAULT 0,
    streak       INTEGER NOT NULL DEFAULT 0,
    best_streak  INTEGER NOT NULL DEFAULT 0,
    streak_day   INTEGER NOT NULL DEFAULT 0,
    streak_grace REAL    NOT NULL DEFAULT 0,
    PRIMARY KEY (place_id, user_id)
) WITHOUT ROWID;
CREATE INDEX racers_by_user ON racers (user_id, raced_at);

CREATE TABLE results (
    place_id   INTEGER NOT NULL,
    user_id    INTEGER NOT NULL,
    day        INTEGER NOT NULL,        -- 0 for a one-off
    race_id    INTEGER NOT NULL REFERENCES races (id) ON DELETE CASCADE,
    game_id    INTEGER NOT NULL,
    started_at REAL    NOT NULL,
    card       TEXT,                    -- "channel message language", to refresh at the end
    points     INTEGER,                 -- NULL until the try ends, and 0 with no clear
    seconds    REAL    NOT NULL DEFAULT 0,  -- 0 with no clear
    mistakes   INTEGER NOT NULL DEFAULT 0,
    hints      INTEGER NOT NULL DEFAULT 0,
    three_bv   INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (place_id, user_id, day, race_id),
    FOREIGN KEY (place_id, user_id) REFERENCES racers ON DELETE CASCADE
) WITHOUT ROWID;
CREATE UNIQUE INDEX results_by_race ON results (race_id, user_id);

-- Who has had their try at an open race although their result is gone.
CREATE TABLE spent_tries (
    race_id INTEGER NOT NULL REFERENCES races (id) ON DELETE CASCADE,
    mark    BLOB    NOT NULL,           -- the user's ID, hashed with the race's salt
    PRIMARY KEY (race_id, mark)
) WITHOUT ROWID;

ALTER TABLE games ADD COLUMN place_id INTEGER;
ALTER TABLE games ADD COLUMN race_id INTEGER REFERENCES races (id) ON DELETE CASCADE;
ALTER TABLE schedules ADD COLUMN recapped_race INTEGER;
CREATE INDEX games_by_race ON games (race_id) WHERE race_id IS NOT NULL;
CREATE INDEX players_by_user ON players (user_id);
CREATE INDEX schedules_by_server ON schedules (guild_id, set_at);
