"""A race: one secret board, a private timed try for each player, and points."""
