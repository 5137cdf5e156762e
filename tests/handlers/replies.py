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


def buttons(message):
    rows = [row for row in message.components if row["type"] == 1]
    return [button for row in rows for button in row["components"]]


def labels(message):
    return [button.get("label") for button in buttons(message)]
