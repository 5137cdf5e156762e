-- The servers that the bot was last seen in, to notice a removal that it was not there for.
CREATE TABLE memberships (
    bot_id   INTEGER NOT NULL,          -- another token on the same file is in other servers
    guild_id INTEGER NOT NULL,
    PRIMARY KEY (bot_id, guild_id)
) WITHOUT ROWID;
