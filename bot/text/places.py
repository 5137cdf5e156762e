"""The time zones of countries, regions and cities, by their names in the bot's languages.

Each line of `places.txt` has some zones, a tab, and their names between bars. The most populous
come first. The file is searched each time and not kept, to save memory.
"""

from importlib import resources

from bot.text.folding import as_key


def zones_named(typed: str) -> list[str]:
    """The zones of a place. It has several if it is large, or if others share its name."""
    return _zones_with(f"|{as_key(typed)}|")


def zones_beginning(typed: str) -> list[str]:
    key = as_key(typed)
    return _zones_with(f"|{key}") if key else []


def _zones_with(text: str) -> list[str]:
    with resources.files("bot.text").joinpath("places.txt").open(encoding="utf-8") as table:
        return [zone for line in table if text in line for zone in line.split("\t")[0].split()]
