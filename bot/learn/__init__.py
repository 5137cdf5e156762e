"""The trainer: eight lessons, each a worked example and then puzzles."""
