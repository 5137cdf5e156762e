"""What a command raises when its input was good, but it could not do its work."""


class Failure(Exception):
    """Its text is printed, and the exit status is 1."""
