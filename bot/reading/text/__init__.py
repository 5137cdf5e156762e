"""Reads a board that anyone has written. No message here echoes the input."""
