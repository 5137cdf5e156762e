"""Draws boards and their marks as pictures, with alt text."""
