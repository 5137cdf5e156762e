"""A live game in a channel: who has done what, and how it is shown."""
