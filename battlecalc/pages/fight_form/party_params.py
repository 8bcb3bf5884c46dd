"""The small parameters that say how a party stands, and what was just asked of it."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple

import msgspec

from battlecalc.engine.conditions import Stages
from battlecalc.fight.circumstances import BADGE_COUNT
from battlecalc.fight.model import PARTY_SIZE
from battlecalc.formats.roster import NextBoss, RosterEntry
from dex.catalog import Catalog
from dex.translation import gettext as _
from dex.web.params import Integer, Invalid, Param, quoted

_PLACE = Integer("", 0, PARTY_SIZE)
_BADGE = Integer("", 1, BADGE_COUNT)
_STAGE = Integer("", -6, 6)
_MOST_COMMANDS = 40


def _parts(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text[:1000]) or [text]


@dataclass(frozen=True)
class CurrentHp(Integer):
    """It also reads 0, which a page takes for a faint. The form refuses it to the API."""

    def parse(self, text: str, catalog: Catalog) -> int:
        return 0 if text == "0" else super().parse(text, catalog)


@dataclass(frozen=True)
class Places(Param[frozenset[int]]):
    """Places in a party, such as "1,3". A guest's is 0."""

    def parse(self, text: str, catalog: Catalog) -> frozenset[int]:
        return frozenset(_PLACE.parse(part, catalog) for part in _parts(text))

    def link_text(self, value: frozenset[int]) -> str:
        return ",".join(map(str, sorted(value)))


@dataclass(frozen=True)
class BadgeList(Param[frozenset[int]]):
    """Badges by their gyms' numbers, such as "1,2,3", or "none"."""

    def parse(self, text: str, catalog: Catalog) -> frozenset[int]:
        if text.lower() in ("none", "0"):
            return frozenset()
        return frozenset(_BADGE.parse(part, catalog) for part in _parts(text))

    def link_text(self, value: frozenset[int]) -> str:
        return ",".join(map(str, sorted(value))) or "0"


@dataclass(frozen=True)
class StageList(Param[Stages]):
    """Every stage in order, such as "1,0,0,0,1". Those left off the end are 0."""

    def parse(self, text: str, catalog: Catalog) -> Stages:
        parts = _parts(text)
        if len(parts) > len(Stages._fields):
            raise Invalid(_("There are only %(count)s stages.") % {"count": len(Stages._fields)})
        return Stages(*(_STAGE.parse(part, catalog) for part in parts))

    def link_text(self, value: Stages) -> str:
        return ",".join(map(str, value)) if any(value) else ""


class Verb(StrEnum):
    OUT = "out"  # The member at a place comes out.
    PARTNER = "partner"  # It stands beside the one that is out.
    FAINT = "faint"  # The one that is out faints, or is revived.
    HEAL = "heal"  # The whole party.
    JOIN = "join"  # The one that is out joins the party.
    LEAVE = "leave"
    RESET = "reset"
    LEVEL_MOVES = "level-moves"
    NEXT = "next"  # The next trainer of the story.
    PREVIOUS = "previous"
    ENTER = "enter"  # The side counts as just picked, so its entry ability acts.


class Command(NamedTuple):
    verb: Verb
    place: int = 0


@dataclass(frozen=True)
class Commands(Param[tuple[Command, ...]]):
    """The buttons that were pressed since the last reply, such as "faint,out3"."""

    def parse(self, text: str, catalog: Catalog) -> tuple[Command, ...]:
        return tuple(self._command(part) for part in _parts(text)[:_MOST_COMMANDS])

    def link_text(self, value: tuple[Command, ...]) -> str:
        return ",".join(f"{verb}{place or ''}" for verb, place in value)

    def _command(self, text: str) -> Command:
        word = text.rstrip("123456")
        number = text.removeprefix(word)
        if word not in list(Verb) or len(number) != (word in (Verb.OUT, Verb.PARTNER)):
            facts = {"choices": ", ".join(Verb), "text": quoted(text)}
            raise Invalid(_("Choose one of %(choices)s, not %(text)s.") % facts)
        return Command(Verb(word), int(number or 0))


class RosterUpdate(msgspec.Struct, frozen=True):
    """Pokémon from the browser's roster: one to try, a whole party, or what has changed there."""

    kind: Literal["guest", "party", "changes"] = msgspec.field(name="as")
    pokemon: list[RosterEntry] = []
    removed: list[str] = []
    badges: list[str] | None = None  # None if they have not changed.
    boss: NextBoss | None = None  # It takes the place of an example's foe.


@dataclass(frozen=True)
class RosterParam(Param[RosterUpdate]):
    def parse(self, text: str, catalog: Catalog) -> RosterUpdate:
        try:
            return msgspec.json.decode(text, type=RosterUpdate)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            message = _("This is not a box of this site, or it is damaged: %(cause)s")
            raise Invalid(message % {"cause": str(error)[:200]}) from None

    def link_text(self, value: RosterUpdate) -> str:
        return value.kind
