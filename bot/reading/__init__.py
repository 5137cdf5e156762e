"""Reads the board in someone's text or picture."""
