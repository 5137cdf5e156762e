"""What a command raises when its input was good, but it could not do its work."""


class Failure(Exception):
    """An error whose text is printed, after which the exit status is 1."""
