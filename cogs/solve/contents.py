"""Every place in a message where a board may be, in forwarded messages too."""

from collections.abc import Iterable, Iterator

import discord

from cogs.solve.attachments import File

_MOST_FILES = 4


def text_in(message: discord.Message) -> str:
    texts: list[str | None] = []
    for source in _sources(message):
        texts.append(source.content)
        for embed in source.embeds:
            texts += filter(None, (embed.title, embed.description))
            texts += (text for field in embed.fields for text in (field.name, field.value) if text)
        texts += (c.content for c in _all(source.components) if isinstance(c, discord.TextDisplay))
    return "\n".join(filter(None, texts))


def files_in(message: discord.Message) -> list[File]:
    """The first few files that may hold a board, with the pictures first."""
    files: list[File] = []
    for source in _sources(message):
        files += map(File.attached, source.attachments)
        # A picture's `url` can be anywhere. Only Discord sets its `proxy_url`.
        copies = [each.proxy_url for e in source.embeds for each in (e.image, e.thumbnail)]
        for component in _all(source.components):
            if isinstance(component, discord.MediaGalleryComponent):
                copies += (item.media.proxy_url for item in component.items)
            elif isinstance(component, discord.ThumbnailComponent):
                copies.append(component.media.proxy_url)
        files += (File(url) for url in dict.fromkeys(copies) if url)
    return sorted(files, key=lambda file: (not file.is_picture, not file.is_text))[:_MOST_FILES]


def _sources(message: discord.Message) -> list[discord.Message | discord.MessageSnapshot]:
    return [message, *message.message_snapshots]


def _all(components: Iterable[discord.Component]) -> Iterator[discord.Component]:
    for component in components:
        yield component
        yield from _all(getattr(component, "children", ()))
        if isinstance(component, discord.SectionComponent):
            yield component.accessory
