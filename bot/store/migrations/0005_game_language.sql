-- A shared game keeps the language that it began in.
ALTER TABLE games ADD COLUMN language TEXT NOT NULL DEFAULT 'en-US';
