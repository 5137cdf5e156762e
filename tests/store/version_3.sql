-- A database as schema version 3 wrote it. Every later release must open it. Never edit it.
PRAGMA user_version = 3;
BEGIN TRANSACTION;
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
, first_cells TEXT);
INSERT INTO "games" VALUES(11,'1644G00800T8PB3A','medium','ooF...ooo...oo..........',0,'medium',0,0,1798189200.0,1798189500.0,22,1,NULL);
INSERT INTO "games" VALUES(12,'1644G00800T8PB3A','medium','ooX...ooo...oo.F........',0,'medium',0,0,1798189200.0,1798189500.0,21,0,'oo....ooo...oo..........');
CREATE TABLE players (
    game_id      INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat         INTEGER NOT NULL,      -- 0 for whoever started
    user_id      INTEGER NOT NULL,
    name         TEXT    NOT NULL,
    cells_opened INTEGER NOT NULL,
    flagging     INTEGER NOT NULL, mistakes INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game_id, seat)
);
INSERT INTO "players" VALUES(11,0,21,'starter',0,1,0);
INSERT INTO "players" VALUES(11,1,22,'it''s 😀',1,0,0);
INSERT INTO "players" VALUES(12,0,21,'starter',0,0,0);
INSERT INTO "players" VALUES(12,1,22,'guest',0,0,1);
CREATE TABLE schedules (
    channel_id   INTEGER PRIMARY KEY,
    guild_id     INTEGER NOT NULL,
    local_time   TEXT    NOT NULL,      -- HH:MM
    zone         TEXT    NOT NULL,
    set_at       REAL    NOT NULL,
    attempted_at REAL,                  -- when a post last began
    posted_for   REAL                   -- when the last finished post was due
, refused_since REAL);
INSERT INTO "schedules" VALUES(31,41,'10:00','Europe/Berlin',1798102800.0,1798189205.0,1798189200.0,NULL);
INSERT INTO "schedules" VALUES(32,41,'10:00','UTC',1798102800.0,1798189205.0,NULL,1798189200.0);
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
COMMIT;
