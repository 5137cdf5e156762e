-- The lines of DATA_DIR/forgotten that this file has carried out, so every copy has that list.
-- When it is first opened, it takes the lines up to last_deletion.at, which then becomes 0.
CREATE TABLE forgotten (
    mark TEXT PRIMARY KEY,  -- a hash of the person's ID
    at INTEGER NOT NULL     -- when they asked
);
