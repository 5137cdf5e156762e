"""Spoiler boards and bubble wrap, and what their buttons answer."""
