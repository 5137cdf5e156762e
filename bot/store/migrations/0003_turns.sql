-- games.cells gains X, for a mine that was hit and played past. gave_up is also set by Reveal.

-- The cells where the record of turns begins, if that is not the opening.
ALTER TABLE games ADD COLUMN first_cells TEXT;
ALTER TABLE players ADD COLUMN mistakes INTEGER NOT NULL DEFAULT 0;

CREATE TABLE turns (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    number  INTEGER NOT NULL,           -- from 0
    seat    INTEGER NOT NULL,
    at      REAL    NOT NULL,
    deed    TEXT    NOT NULL,           -- moves, continue or end
    moves   TEXT    NOT NULL,           -- such as "DIG,1,2 FLAG,0,3": the action, x and y
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
