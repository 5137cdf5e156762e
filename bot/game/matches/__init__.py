"""A live game with its players: who may move, what each has done, and what ends it."""
