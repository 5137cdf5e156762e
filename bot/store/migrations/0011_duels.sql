-- A one-off race for two people alone. Their tries are in `results`, like any other.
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
