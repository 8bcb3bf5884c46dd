"""Turns the bytes of a user's file or paste into text, however their editor saved it."""

import codecs
from typing import NamedTuple

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_SAMPLE_BYTES = 400
REPLACEMENT = "\ufffd"


class Decoded(NamedTuple):
    text: str
    is_unicode: bool  # If not, a "?" may stand for a character that the file could not hold.


def decode(data: bytes) -> Decoded:
    """Reads UTF-8, UTF-16, UTF-32 or Windows-1252. A damaged byte becomes `REPLACEMENT`."""
    if encoding := _marked_encoding(data) or _wide_encoding(data):
        return Decoded(data.decode(encoding, "replace").lstrip("\ufeff"), True)
    # Mostly UTF-8 with a stray byte is still UTF-8: only the word that has the byte is damaged.
    as_utf8 = data.decode("utf-8", "replace")
    damaged = as_utf8.count(REPLACEMENT)
    intact = len(as_utf8) - len(as_utf8.encode("ascii", "ignore")) - damaged
    if intact >= damaged:
        return Decoded(as_utf8, intact > 0)
    return Decoded(data.decode("cp1252", "replace"), False)


def _marked_encoding(data: bytes) -> str | None:
    return next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), None)


def _wide_encoding(data: bytes) -> str | None:
    """Detects UTF-16 and UTF-32 with no BOM, by the zero bytes beside each Latin letter."""
    sample = data[:_SAMPLE_BYTES]
    if sample.count(0) <= len(sample) / 4:
        return None
    if not any(sample[2::4]) and not any(sample[3::4]) and len(sample) >= 4:
        return "utf-32-le"
    if not any(sample[0::4]) and not any(sample[1::4]):
        return "utf-32-be"
    return "utf-16-le" if sample[1::2].count(0) > sample[0::2].count(0) else "utf-16-be"
