"""What every action is, and how its fields are read."""

from typing import TypeVar

from msgspec import Struct

from battlecalc.fight.member import PartyMember
from battlecalc.formats.paste import write_member
from battlecalc.playthrough.model import LONGEST_SET, Catch, Playthrough
from dex.catalog import Catalog
from dex.stats import MAX_LEVEL
from dex.translation import gettext as _
from dex.web.params import Integer, Invalid, Param, Text

T = TypeVar("T")


class Action(Struct, tag_field="do", tag=str.lower):
    def apply(self, playthrough: Playthrough, catalog: Catalog) -> list[str] | None:
        """Returns any warnings about its input. Raises `Invalid`."""
        raise NotImplementedError


def read(kind: Param[T], text: str, catalog: Catalog) -> T:
    try:
        if not text.strip():
            raise Invalid(_("This is required."))
        return kind.parse(text.strip(), catalog)
    except Invalid as error:
        raise Invalid(f"{kind.label}: {error}") from None


def read_optional(kind: Param[T], text: str, catalog: Catalog) -> T | None:
    return read(kind, text, catalog) if text.strip() else None


def read_level(text: str, catalog: Catalog) -> int:
    return read(Integer(_("Level"), 1, MAX_LEVEL), text, catalog)


def read_nickname(text: str, catalog: Catalog) -> str:
    return read_optional(Text(_("Nickname"), 20), text, catalog) or ""


def read_place(text: str, catalog: Catalog) -> str:
    if text and text not in catalog.locations:
        raise Invalid(_("That place is no longer in the Pokédex."))
    return text


def find_catch(playthrough: Playthrough, key: str) -> Catch:
    for each in playthrough.pokemon:
        if each.key == key:
            return each
    raise Invalid(_("That Pokémon is no longer in the run."))


def text_of(pasted: PartyMember) -> str:
    """Without its HP and status, which a catch keeps beside its set."""
    text = write_member(pasted._replace(hp=None, status=None, fainted=False, origin=""))
    if len(text) > LONGEST_SET:
        raise Invalid(_("This must be exactly one set."))
    return text
