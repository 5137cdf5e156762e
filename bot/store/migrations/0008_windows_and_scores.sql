-- The top left cell of a solo game's window of buttons.
ALTER TABLE games ADD COLUMN window_x INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN window_y INTEGER NOT NULL DEFAULT 0;
-- Such as "3:1c0 7:2": for each hint, the turns before it and, in hex, the layer that it pointed to.
ALTER TABLE games ADD COLUMN hints_given TEXT NOT NULL DEFAULT '';

-- results.card gains a fourth word, "morning", for a card that has a recap.
ALTER TABLE results ADD COLUMN lucky INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN shared INTEGER NOT NULL DEFAULT 0;

-- The four streak columns of `racers` are no longer kept up. Streaks come from `results`.

-- The zone for a server that has set none, and the channel whose schedule gave it. Until this
-- version it was that of the newest schedule, so each server keeps that one.
ALTER TABLE servers ADD COLUMN usual_zone TEXT;
ALTER TABLE servers ADD COLUMN usual_zone_from INTEGER;
INSERT OR IGNORE INTO servers (id) SELECT guild_id FROM schedules;
UPDATE servers SET (usual_zone, usual_zone_from) = (
    SELECT zone, channel_id FROM schedules WHERE guild_id = servers.id ORDER BY set_at DESC LIMIT 1
);
