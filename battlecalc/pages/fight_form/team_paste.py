"""The parameter that holds a team: a paste, which is packed when it goes in a link."""

import hashlib
import zlib
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

from battlecalc.fight.model import PARTY_SIZE
from battlecalc.formats import packing
from battlecalc.formats.paste import MAX_PASTE_BYTES, Paste, read_usable_paste, write_set
from battlecalc.pages.fight_form.examples import stand_in_moves
from dex.catalog import Catalog
from dex.lazy_translation import gettext_lazy
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.params import Invalid, Param

_PACKED = "z1."  # Format 1.
# Stands for a paste that is too long for a link. The browser keeps the text under it: see fight.js.
_KEPT = "kept."
_MAX_PACKED_LENGTH = 3000
# A form sends its teams again with every key press, so the last few short ones are remembered.
_REMEMBERED_TEAMS = 64
_LONGEST_REMEMBERED = 3000
_STAND_IN_LEVEL = 17


@dataclass(frozen=True)
class PastedTeam:
    text: str
    paste: Paste

    @cached_property
    def link_text(self) -> str:
        return packed(self.text) if self.text else ""

    @property
    def fits_a_link(self) -> bool:
        return self.link_text.startswith(_PACKED)

    @cached_property
    def digest(self) -> str:
        """What a form's snapshot holds of it."""
        return f"{_KEPT}{zlib.crc32(self.text.strip().encode(errors='replace')):x}"

    @property
    def is_in_the_browser(self) -> bool:
        """The link had no room for its text, which the page is about to send."""
        return self is _KEPT_BY_THE_BROWSER

    @property
    def warnings(self) -> list[str]:
        if self.is_in_the_browser:
            return [_("It was too long for the link. Paste it again.")]
        return self.paste.warnings


_KEPT_BY_THE_BROWSER = PastedTeam("", Paste([], []))


@dataclass(frozen=True)
class TeamPaste(Param[PastedTeam]):
    most: int | None = None  # Reading stops after this many sets.
    widget = "textarea"
    has_digest = True

    def parse(self, text: str, catalog: Catalog) -> PastedTeam:
        if text.startswith(_KEPT) and text.removeprefix(_KEPT).isalnum():
            return _KEPT_BY_THE_BROWSER

        def read(text: str, most: int | None, language: str) -> PastedTeam:
            text = unpacked(text) if text.startswith(_PACKED) else text.replace("\r\n", "\n")
            return PastedTeam(text, read_usable_paste(text, catalog, most))

        if size_of(text).characters > _LONGEST_REMEMBERED:
            return read(text, self.most, active_language())
        remembered = catalog.memo("teams", lambda: lru_cache(_REMEMBERED_TEAMS)(read))
        return remembered(text, self.most, active_language())

    def for_example(self, text: str, catalog: Catalog) -> str | None:
        """The sets that the site can still read, or else some of its own species."""
        if not super().for_example(text, catalog):
            first = islice(catalog.species.values(), 2)
            text = "\n".join(f"{each.name}\nLevel: {_STAND_IN_LEVEL}\n" for each in first)
        elif not self.parse(text, catalog).warnings:
            return text
        team = [each.pokemon for each in self.parse(text, catalog).paste.sets]
        return "\n".join(
            write_set(replace(it, moves=it.moves or stand_in_moves(it.species, it.level, catalog)))
            for it in team
        )

    def link_text(self, value: PastedTeam) -> str:
        return value.link_text

    def shown(self, value: PastedTeam, catalog: Catalog) -> str:
        return value.text


TEAM = TeamPaste(
    gettext_lazy("Team"),
    most=PARTY_SIZE,
    placeholder=gettext_lazy("Paste sets in Showdown’s format"),
)


def packed(text: str) -> str:
    data = text.encode(errors="replace")
    encoded = packing.pack(data)
    if len(encoded) <= _MAX_PACKED_LENGTH:
        return _PACKED + encoded
    return _KEPT + hashlib.sha256(data).hexdigest()[:16]


class Size(NamedTuple):
    characters: int
    lines: int


def size_of(text: str) -> Size:
    """Of a paste, or of what a packed one holds. Raises `Invalid` if that is damaged."""
    if not text.startswith(_PACKED):
        # In Showdown's packed form, a bracket ends each set.
        return Size(len(text), max(text.count("\n"), text.count("\r")) + text.count("]"))
    is_short = len(text) <= _MAX_PACKED_LENGTH + len(_PACKED)
    return _recent_packed_size(text) if is_short else _packed_size(text)


def _packed_size(text: str) -> Size:
    return size_of(" " + unpacked(text))  # The space stops it from being taken as packed again.


_recent_packed_size = lru_cache(_REMEMBERED_TEAMS)(_packed_size)


def unpacked(text: str) -> str:
    data = packing.unpack(text.removeprefix(_PACKED), MAX_PASTE_BYTES)
    if data is None:
        raise Invalid(_("The team in this link is damaged or cut short."))
    return data.decode(errors="replace")
