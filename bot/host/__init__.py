"""What a host sets and sees: settings, the token, health and logs."""

# As in pyproject.toml. A copy that is not installed has no metadata to ask.
VERSION = "1.4.0"
