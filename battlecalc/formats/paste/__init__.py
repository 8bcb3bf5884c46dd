"""Pokémon Showdown's set format, in and out."""

from battlecalc.formats.paste.reading import (
    MAX_PASTE_BYTES,
    Paste,
    PasteTooLarge,
    read_paste,
    read_usable_paste,
)
from battlecalc.formats.paste.writing import write_member, write_paste, write_set

__all__ = [
    "MAX_PASTE_BYTES",
    "Paste",
    "PasteTooLarge",
    "read_paste",
    "read_usable_paste",
    "write_member",
    "write_paste",
    "write_set",
]
