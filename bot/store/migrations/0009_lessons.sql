-- Where each person stands in /learn. Lesson 9 is the endless mix.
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
