-- Servers that the bot is no longer in. Their data waits here for a return.
CREATE TABLE absences (
    guild_id INTEGER PRIMARY KEY,
    since    REAL    NOT NULL
);

-- A row for each deletion whose old bytes may still be in the file. Earlier releases left some.
CREATE TABLE erasures (id INTEGER PRIMARY KEY AUTOINCREMENT);
INSERT INTO erasures DEFAULT VALUES;

-- Games that were deleted for their age, so that no other loss is put down to that.
CREATE TABLE expired_games (
    id INTEGER PRIMARY KEY,
    at REAL    NOT NULL
);

-- Of a forgotten player who sits out a game that goes on: their ID, hashed with the game's.
ALTER TABLE players ADD COLUMN mark BLOB;

-- That of whoever set it, for a server that has chosen none.
ALTER TABLE schedules ADD COLUMN language TEXT;
