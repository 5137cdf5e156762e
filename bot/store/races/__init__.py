"""Keeps races, duels and their results, and adds them up."""
