-- When Discord first refused a schedule's post, if none has gone out since.
ALTER TABLE schedules ADD COLUMN refused_since REAL;
