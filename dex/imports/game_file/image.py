"""A game's bytes: its pointers, its text, and the search for a table by its shape.

Numbers are little-endian, and a pointer is 0x08000000 plus an offset. Nothing here reads past the
file's end, and all the work is counted, since any bytes can be given as a game.
"""

import re
import struct
import sys
from array import array
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import compress

from dex.games.text import WESTERN_TABLE
from dex.imports.game_file.opening import GameFileError
from dex.imports.names import display_name
from dex.translation import gettext as _

POINTER = rb"...[\x08\x09]"
MAX_RECORDS = 2_048  # in any table

_ADDRESS = 0x0800_0000
_IS_POINTERS_TOP = bytes(each in (8, 9) for each in range(256))
_CHUNK_BYTES = 2**20
# The cartridges point to under 70,000 places, and their searches take under 300,000 steps.
_MAX_TARGETS = 250_000
_MAX_STEPS = 1_000_000
_LIGATURES = {b"\x53\x54": "{PKMN}", b"\x55\x56\x57\x58\x59": "{POKEBLOCK}"}
_LIGATURE = re.compile(b"(%s)" % b"|".join(map(re.escape, _LIGATURES)))


def shape(pattern: bytes) -> re.Pattern[bytes]:
    return re.compile(pattern, re.DOTALL)


class Image:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self._steps = 0
        self._references = self._count_references()

    def _count_references(self) -> dict[int, int]:
        """How many aligned words point to each offset."""
        data, found = self.data, Counter[int]()
        for start in range(0, len(data) - 3, _CHUNK_BYTES):
            chunk = data[start : min(start + _CHUNK_BYTES, len(data) & ~3)]
            words = array("I", chunk)
            if sys.byteorder == "big":
                words.byteswap()
            found.update(compress(words, chunk[3::4].translate(_IS_POINTERS_TOP)))
            if len(found) > _MAX_TARGETS:
                raise _too_tangled()
        end = _ADDRESS + len(data)
        return {word - _ADDRESS: found[word] for word in sorted(found) if word < end}

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _MAX_STEPS:
            raise _too_tangled()

    def is_pointed_to(self, offset: int) -> bool:
        return offset in self._references

    def unpack(self, layout: str, offset: int) -> tuple[int, ...]:
        """What lies past the file's end reads as zeros."""
        size = struct.calcsize(layout)
        return struct.unpack(layout, self.data[offset : offset + size].ljust(size, b"\0"))

    def pointer(self, offset: int) -> int:
        """The offset that the word there points to; 0 if it does not point into the file."""
        target = int.from_bytes(self.data[offset : offset + 4], "little") - _ADDRESS
        return target if 0 < target < len(self.data) else 0

    def spelling(self, offset: int, size: int) -> bytes:
        return self.data[offset : offset + size].partition(b"\xff")[0]

    def name(self, offset: int, size: int) -> str:
        """In ordinary letters. Empty for the question marks and dashes of an unused record."""
        text = "".join(
            _LIGATURES.get(part) or part.decode("latin-1").translate(WESTERN_TABLE)
            for part in _LIGATURE.split(self.spelling(offset, size))
        )
        return display_name(text) if text.strip("?- ") else ""

    def candidates(self, start: re.Pattern[bytes], alignment: int = 4) -> Iterator[int]:
        """The places that are pointed to, and begin so. An abandoned copy is not pointed to."""
        data, matches = self.data, start.match
        return (at for at in self._references if not at % alignment and matches(data, at))

    def best(
        self, start: re.Pattern[bytes], score: Callable[[int], int], least: int, alignment: int = 4
    ) -> int:
        """The candidate with the highest score, of at least `least`; 0 if there is none.

        Of two copies that are alike, the game uses the one that more of its code points to.
        """
        found = (0, 0, 0)
        for at in self.candidates(start, alignment):
            self.spend(1)
            found = max(found, (score(at), self._references[at], at))
        return found[2] if found[0] >= least else 0

    def passing(self, at: int, size: int, test: Callable[[int], object], usual: int) -> list[int]:
        """The indexes of a table's records that pass `test`, which is given each one's offset.

        The first record belongs to nothing. Among the `usual` number a few may fail, as a hack may
        have damaged one; after those, the first to fail ends the table.
        """
        found: list[int] = []
        index = 1
        while at + (index + 1) * size <= len(self.data) and index < MAX_RECORDS:
            if test(at + index * size):
                found.append(index)
            elif index >= usual or index - len(found) > 3 + len(found) // 8:
                break
            index += 1
        self.spend(index)
        return found


def _too_tangled() -> GameFileError:
    return GameFileError(
        _("This file has a game's header, but not its tables. Make it again from a clean game.")
    )
