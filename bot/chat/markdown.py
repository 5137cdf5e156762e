"""Discord's markdown: what text costs, and how to keep users' text from being read as markup."""

import re
import unicodedata
from bisect import bisect_right
from datetime import datetime
from functools import cache, lru_cache

import emoji

from bot.text import joined

MAX_CHARACTERS = 2000
# Past this many nodes, clients drop cells or show the raw text with every mine in it.
MAX_NODES = 198
ZERO_WIDTH_SPACE = "\u200b"
_MOST_EMOJI_IN_A_NAME = 8

CUSTOM_EMOJI = r"<a?:[A-Za-z0-9_]{2,32}:[0-9]{1,20}>"

_MARKUP = re.compile(
    rf"""\\.                               # an escaped character is text
    | (?P<pair>\|\||\*\*|`)                # half of a spoiler, bold or inline code
    | (?P<whole>{CUSTOM_EMOJI}|^-\#\ )""",
    re.VERBOSE | re.MULTILINE,
)
# Discord draws lone flag letters, and pictographs newer than the emoji package, as emoji too.
_PICTOGRAPH = re.compile("[\U0001f000-\U0001faff]")
# The emoji package is slow. Only a keycap has any ASCII in it, and only at its start.
_MAYBE_EMOJI = re.compile(r"[#*0-9]?[^\x00-\x7f]+")
_SYNTAX = re.compile(r"[\\*_~`|>#\[\]-]")
# A backslash does not stop pings, links, shortcodes or the end of a spoiler. A gap does.
_NEEDS_GAP = re.compile(r"[|@<]|[:.](?=.)|\\$")
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


@lru_cache(maxsize=256)
def count_nodes(text: str) -> int:
    """The markdown nodes in text that this bot wrote, erring high."""
    marks = [match.lastgroup for match in _MARKUP.finditer(text)]
    pictures = sum(map(_count_emoji, _MAYBE_EMOJI.findall(text)))
    return marks.count("pair") // 2 + marks.count("whole") + pictures


@lru_cache(maxsize=256)
def _count_emoji(text: str) -> int:
    return emoji.emoji_count(text) + len(_PICTOGRAPH.findall(emoji.replace_emoji(text)))


def is_custom_emoji(text: str) -> bool:
    return bool(re.fullmatch(CUSTOM_EMOJI, text))


def spoiler(text: str) -> str:
    return f"||{text}||"


def code_block(text: str) -> str:
    return f"```\n{text}\n```"


def bold(text: str) -> str:
    return joined("", ["**", text, "**"])


def small_print(text: str) -> str:
    return joined(" ", ["-#", text])


def relative_time(moment: datetime) -> str:
    """Write a time that each reader's Discord shows in their language, as in "in 3 hours"."""
    return f"<t:{int(moment.timestamp())}:R>"


def channel_link(channel_id: int) -> str:
    return f"<#{channel_id}>"


def dotted(*items: str) -> str:
    """Join the items of a header with dots."""
    return joined(" · ", items)


def one_line(text: str) -> str:
    """Text with no line breaks or control characters, and single spaces."""
    text = _DIRECTION_CONTROLS.sub("", text)
    printable = (" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in text)
    return " ".join("".join(printable).split())


def as_text(text: str) -> str:
    """Users' text, written so that it can't format, ping, link or close a spoiler."""
    escaped = _SYNTAX.sub(r"\\\g<0>", one_line(text))
    return _NEEDS_GAP.sub(rf"\g<0>{ZERO_WIDTH_SPACE}", escaped)


@lru_cache(maxsize=4096)
def as_name(name: str) -> str:
    """A player's name as text, cut where its emoji would cost a message too many nodes."""
    cuts = range(len(name) + 1)
    too_long = bisect_right(
        cuts, _MOST_EMOJI_IN_A_NAME, key=lambda cut: count_nodes(as_text(name[:cut]))
    )
    text = as_text(name[: too_long - 1])
    # Else a right-to-left name would draw the numbers beside it into its own order.
    is_right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in text)
    return f"\u2068{text}\u2069" if is_right_to_left else text


def from_shortcode(text: str) -> str:
    """The emoji that `:bomb:` stands for, or else the text as it is."""
    return _shortcodes().get(text.lower(), text) if text.startswith(":") else text


@cache
def _shortcodes() -> dict[str, str]:
    """Map each shortcode to its emoji, as the package's own search for one is slow."""
    usual = {
        symbol: entry
        for symbol, entry in emoji.EMOJI_DATA.items()
        if entry["status"] <= emoji.STATUS["fully_qualified"]
    }
    names = {entry["en"].lower(): symbol for symbol, entry in usual.items()}
    return names | {
        alias: symbol for symbol, entry in usual.items() for alias in entry.get("alias", ())
    }
