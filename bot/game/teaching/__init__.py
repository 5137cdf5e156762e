"""Finds reasoning that a person can follow, from what a player sees."""
