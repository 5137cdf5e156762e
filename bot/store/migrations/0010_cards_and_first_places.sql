-- The public cards of each race, until it closes.
CREATE TABLE cards (
    race_id     INTEGER NOT NULL REFERENCES races (id) ON DELETE CASCADE,
    message_id  INTEGER NOT NULL,
    channel_id  INTEGER NOT NULL,
    language    TEXT    NOT NULL,
    has_recap   INTEGER NOT NULL,
    is_editable INTEGER NOT NULL,       -- else only a click on it can update it
    PRIMARY KEY (race_id, message_id)
) WITHOUT ROWID;

-- Finds a daily race's winner at once, so wins need not be stored as races close.
CREATE INDEX clears_by_rank ON results (race_id, points DESC, seconds, user_id)
    WHERE day > 0 AND points > 0;
-- Set only when one of its players is forgotten, so that nobody gains or loses a win by that.
-- It is 0 if there was no winner, or the winner is the one who was forgotten.
ALTER TABLE races ADD COLUMN winner_id INTEGER;
