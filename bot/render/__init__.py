"""Turns boards into what people see. Nothing here talks to Discord."""
