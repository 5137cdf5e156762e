"""The one family of exceptions whose text is meant for people."""


class UserError(ValueError):
    """A request that can't be met. The message says why and what to change."""
