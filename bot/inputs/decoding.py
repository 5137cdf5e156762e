"""Reads text files however an editor or shell saved them."""

import codecs

_BY_MARK = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes) -> str:
    """Text with plain line ends and no byte-order marks. Unreadable bytes become U+FFFD."""
    text = data.decode(_encoding(data), errors="replace")
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    for mark, encoding in _BY_MARK:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in the zero bytes that pad its ASCII. Other binary files have
    # theirs in odd and even places alike.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if (even + odd) * 20 > len(data) and 4 * min(even, odd) < max(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"
