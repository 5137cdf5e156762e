"""Reads simcord's results."""


def messages(result):
    return [message for message in (result.response, *result.followups) if message]


def texts(result):
    return [message.content for message in messages(result)]


def private_text(result):
    """The text of a reply that must be one private message."""
    (message,) = messages(result)
    assert message.ephemeral
    return message.content
