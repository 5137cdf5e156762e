-- A database as schema version 14 wrote it. Every later release must open it. Never edit it.
PRAGMA user_version = 14;
BEGIN TRANSACTION;
CREATE TABLE absences (
    guild_id INTEGER PRIMARY KEY,
    since    REAL    NOT NULL
);
INSERT INTO "absences" VALUES(42,1798189200.0);
CREATE TABLE cards (
    race_id     INTEGER NOT NULL REFERENCES races (id) ON DELETE CASCADE,
    message_id  INTEGER NOT NULL,
    channel_id  INTEGER NOT NULL,
    language    TEXT    NOT NULL,
    has_recap   INTEGER NOT NULL,
    is_editable INTEGER NOT NULL,       -- else only a click on it can update it
    PRIMARY KEY (race_id, message_id)
) WITHOUT ROWID;
INSERT INTO "cards" VALUES(51,71,31,'de',0,1);
CREATE TABLE erasures (id INTEGER PRIMARY KEY AUTOINCREMENT);
INSERT INTO "erasures" VALUES(1);
CREATE TABLE expired_games (
    id INTEGER PRIMARY KEY,
    at REAL    NOT NULL
);
INSERT INTO "expired_games" VALUES(10,1798189200.0);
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
, first_cells TEXT, place_id INTEGER, race_id INTEGER REFERENCES races (id) ON DELETE CASCADE, language TEXT NOT NULL DEFAULT 'en-US', window_x INTEGER NOT NULL DEFAULT 0, window_y INTEGER NOT NULL DEFAULT 0, hints_given TEXT NOT NULL DEFAULT '');
INSERT INTO "games" VALUES(11,'1644G00800T8PB3A','medium','ooF...ooo...oo..........',0,'medium',0,0,1798189200.0,1798189500.0,22,1,NULL,NULL,NULL,'en-US',1,0,'0:4000');
INSERT INTO "games" VALUES(12,'1644G00800T8PB3A','medium','ooX...ooo...oo.F........',0,'medium',0,0,1798189200.0,1798189500.0,21,0,'oo....ooo...oo..........',NULL,NULL,'de',0,0,'');
INSERT INTO "games" VALUES(14,'1644G00800T8PB3A','medium','ooF...ooo...oo..........',0,'medium',0,0,1798189200.0,1798189500.0,NULL,1,NULL,NULL,NULL,'en-US',0,0,'');
INSERT INTO "games" VALUES(62,'1644G00800T8PB3A','medium','oo....oo....oo..........',0,'medium',0,1,1798189200.0,1798189200.0,NULL,0,NULL,41,51,'en-US',0,0,'');
CREATE TABLE learners (
    user_id    INTEGER PRIMARY KEY,
    lesson     INTEGER NOT NULL,
    reached    INTEGER NOT NULL,        -- the one after the highest that was passed
    run        INTEGER NOT NULL,        -- puzzles in a row
    -- NULL at a worked example. Else JSON: the attempt's ID and lesson, the puzzle, the layer of
    -- cells found, the cell of a miss or null, and whether it has counted.
    attempt    TEXT,
    unfinished TEXT    NOT NULL,        -- attempts' IDs, with spaces between
    hinted     TEXT    NOT NULL,
    touched_at REAL    NOT NULL
);
INSERT INTO "learners" VALUES(21,2,3,1,'[92, 2, "..../11..", 4, [3, 1], false]','91','91',1798189200.0);
CREATE TABLE memberships (
    bot_id   INTEGER NOT NULL,          -- another token on the same file is in other servers
    guild_id INTEGER NOT NULL,
    PRIMARY KEY (bot_id, guild_id)
) WITHOUT ROWID;
INSERT INTO "memberships" VALUES(81,41);
INSERT INTO "memberships" VALUES(81,42);
CREATE TABLE players (
    game_id      INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat         INTEGER NOT NULL,      -- 0 for whoever started
    user_id      INTEGER NOT NULL,
    name         TEXT    NOT NULL,
    cells_opened INTEGER NOT NULL,
    flagging     INTEGER NOT NULL, mistakes INTEGER NOT NULL DEFAULT 0, mark BLOB,
    PRIMARY KEY (game_id, seat)
);
INSERT INTO "players" VALUES(11,0,21,'starter',0,1,0,NULL);
INSERT INTO "players" VALUES(11,1,22,'it''s 😀',1,0,0,NULL);
INSERT INTO "players" VALUES(12,0,21,'starter',0,0,0,NULL);
INSERT INTO "players" VALUES(12,1,22,'guest',0,0,1,NULL);
INSERT INTO "players" VALUES(62,0,22,'guest',0,0,0,NULL);
INSERT INTO "players" VALUES(14,0,21,'starter',0,0,0,NULL);
INSERT INTO "players" VALUES(14,1,-2,'',0,0,1,X'1043C420530E2DAC');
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
INSERT INTO "racers" VALUES(41,21,'starter',1798189200.0,8,62.5,1,1,739975,1798326000.0);
INSERT INTO "racers" VALUES(41,22,'guest',1798189200.0,NULL,0.0,0,0,0,0.0);
CREATE TABLE races (
    id         INTEGER PRIMARY KEY,     -- of the interaction that started it
    place_id   INTEGER NOT NULL,
    day        INTEGER,                 -- NULL for a one-off
    code       TEXT    NOT NULL,
    level      TEXT    NOT NULL,
    logic      TEXT    NOT NULL,
    ends_at    REAL    NOT NULL,        -- when the last try may begin
    salt       BLOB    NOT NULL,
    cleared_at REAL, winner_id INTEGER, -- when the first try to clear it began
    UNIQUE (place_id, day)
);
INSERT INTO "races" VALUES(51,41,739975,'1644G00800T8PB3A','medium','medium',1798239600.0,X'00112233445566778899AABBCCDDEEFF',1798189200.0,NULL);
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
    three_bv   INTEGER NOT NULL DEFAULT 0, lucky INTEGER NOT NULL DEFAULT 0, shared INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (place_id, user_id, day, race_id),
    FOREIGN KEY (place_id, user_id) REFERENCES racers ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO "results" VALUES(41,21,739975,51,61,1798189200.0,'31 72 fr morning',8,62.5,1,0,6,0,1);
INSERT INTO "results" VALUES(41,22,739975,51,62,1798189200.0,'31 71 de',NULL,0.0,0,0,0,0,0);
CREATE TABLE schedules (
    channel_id   INTEGER PRIMARY KEY,
    guild_id     INTEGER NOT NULL,
    local_time   TEXT    NOT NULL,      -- HH:MM
    zone         TEXT    NOT NULL,
    set_at       REAL    NOT NULL,
    attempted_at REAL,                  -- when a post last began
    posted_for   REAL                   -- when the last finished post was due
, refused_since REAL, recapped_race INTEGER, language TEXT);
INSERT INTO "schedules" VALUES(31,41,'10:00','Europe/Berlin',1798102800.0,1798189205.0,1798189200.0,NULL,NULL,NULL);
INSERT INTO "schedules" VALUES(32,41,'10:00','UTC',1798102800.0,1798189205.0,NULL,1798189200.0,50,'fr');
CREATE TABLE servers (
    id           INTEGER PRIMARY KEY,
    zone         TEXT,                  -- NULL means the default, here and below
    max_messages INTEGER,
    language     TEXT
, usual_zone TEXT, usual_zone_from INTEGER);
INSERT INTO "servers" VALUES(41,'Europe/Berlin',3,'de','UTC',32);
INSERT INTO "servers" VALUES(42,'Asia/Tokyo',NULL,NULL,NULL,NULL);
CREATE TABLE spent_tries (
    race_id INTEGER NOT NULL REFERENCES races (id) ON DELETE CASCADE,
    mark    BLOB    NOT NULL,           -- the user's ID, hashed with the race's salt
    PRIMARY KEY (race_id, mark)
) WITHOUT ROWID;
INSERT INTO "spent_tries" VALUES(51,X'42BA522E02B9A7B7');
CREATE TABLE turns (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    number  INTEGER NOT NULL,           -- from 0
    seat    INTEGER NOT NULL,
    at      REAL    NOT NULL,
    deed    TEXT    NOT NULL,           -- moves, continue or end
    moves   TEXT    NOT NULL,           -- such as "DIG,1,2 FLAG,0,3": the action, x and y
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
INSERT INTO "turns" VALUES(12,0,1,1798189300.0,'moves','DIG,2,0');
INSERT INTO "turns" VALUES(12,1,0,1798189400.0,'continue','');
INSERT INTO "turns" VALUES(12,2,0,1798189500.0,'moves','FLAG,3,2');
CREATE INDEX games_by_age ON games (touched_at);
CREATE INDEX racers_by_user ON racers (user_id, raced_at);
CREATE UNIQUE INDEX results_by_race ON results (race_id, user_id);
CREATE INDEX games_by_race ON games (race_id) WHERE race_id IS NOT NULL;
CREATE INDEX players_by_user ON players (user_id);
CREATE INDEX schedules_by_server ON schedules (guild_id, set_at);
CREATE INDEX clears_by_rank ON results (race_id, points DESC, seconds, user_id)
    WHERE day > 0 AND points > 0;
CREATE TABLE duels (
    race_id         INTEGER PRIMARY KEY REFERENCES races (id) ON DELETE CASCADE,
    channel_id      INTEGER NOT NULL,
    language        TEXT    NOT NULL,
    challenger_id   INTEGER NOT NULL,
    challenger_name TEXT    NOT NULL,
    opponent_id     INTEGER NOT NULL,
    opponent_name   TEXT    NOT NULL,
    may_post        INTEGER NOT NULL,   -- 0 where the bot can only answer clicks
    is_told         INTEGER NOT NULL DEFAULT 0  -- whether the channel has seen its result
);
CREATE INDEX duels_by_challenger ON duels (challenger_id, opponent_id);
CREATE INDEX duels_by_opponent ON duels (opponent_id);
CREATE INDEX duels_to_post ON duels (race_id) WHERE may_post AND NOT is_told;
INSERT INTO "races" VALUES(52,41,NULL,'1644G00800T8PB3A','medium','medium',1798275600.0,X'00112233445566778899AABBCCDDEEFF',NULL,NULL);
INSERT INTO "duels" VALUES(52,31,'de',21,'starter',22,'guest',1,0);
ALTER TABLE schedules ADD COLUMN post TEXT NOT NULL DEFAULT 'both';  -- or race, or board
ALTER TABLE schedules ADD COLUMN role_id INTEGER;                    -- whom it notifies

-- Those that the bot itself has ended, so that it can tell an admin why.
CREATE TABLE ended_schedules (
    channel_id  INTEGER PRIMARY KEY,
    guild_id    INTEGER NOT NULL,
    ended_at    REAL    NOT NULL,
    was_refused INTEGER NOT NULL        -- else its channel has gone
);
UPDATE "schedules" SET post = 'race', role_id = 91 WHERE channel_id = 32;
INSERT INTO "ended_schedules" VALUES(33,41,1798189200.0,1);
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
UPDATE "duels" SET is_posted = 0, tried_at = 1798189200.0;
-- The lines of DATA_DIR/forgotten that this file has carried out, so every copy has that list.
-- When it is first opened, it takes the lines up to last_deletion.at, which then becomes 0.
CREATE TABLE forgotten (
    mark TEXT PRIMARY KEY,  -- a hash of the person's ID
    at INTEGER NOT NULL     -- when they asked
);
INSERT INTO "forgotten" VALUES('0123456789abcdef',1798189200);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('erasures',2);
COMMIT;
