"""A set's first line: `Nickname (Species) (M) @ Item`, perhaps with a level in it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from dex.catalog import Catalog
from dex.catalog.index import fold
from dex.records import Species

NOTHING = frozenset({"", "none", "noitem", "nothing", "ninguno", "nada", "nomove"})

_GENDER = re.compile(r"\( ?([MFH♂♀]) ?\)$", re.IGNORECASE)
_LEVEL = re.compile(
    r"(?:^|[ ,]+)\(?(?:lv|lvl|level|nv|nivel|l)[.:]? ?(\d+)\)?(?= |$)", re.IGNORECASE
)
_SHORT_FORMS = {"deoxysa": "deoxys-attack", "deoxysd": "deoxys-defense", "deoxyss": "deoxys-speed"}
_MAX_AT_SIGNS = 4


class Header(NamedTuple):
    species: Species
    nickname: str
    gender: str  # Its letter, in lower case.
    item: str
    level: str = ""


def read_header(line: str, catalog: Catalog) -> Header | None:
    """None if the line names no species."""
    header = _best_split(line, catalog)
    if header and _is_known_item(header.item, catalog):
        return header
    # A nickname can look like a level, so a level is only looked for when something is left over.
    if level := _LEVEL.search(line):
        rest = (line[: level.start()] + line[level.end() :]).strip()
        if levelled := _best_split(rest, catalog):
            return levelled._replace(level=level[1])
    return header


def species_text(line: str) -> str:
    """The text where the species should be, for the warning about an unreadable first line."""
    names = _GENDER.sub("", line.rpartition("@")[0].strip() or line).strip()
    return names.rpartition("(")[2].rstrip(")") or names


def _best_split(line: str, catalog: Catalog) -> Header | None:
    """A nickname, a species or an item may have an @ in its name, so each @ is tried."""
    first = None
    for names, item in _splits(line):
        gender = ""
        if mark := _GENDER.search(names):
            names, gender = names[: mark.start()].strip(), fold(mark[1])
        nickname, species = _nickname_and_species(names, gender, catalog)
        if not species:
            continue
        header = Header(species, nickname.strip(), gender, item)
        if _is_known_item(item, catalog):
            return header
        first = first or header
    return first


def _splits(line: str) -> Iterator[tuple[str, str]]:
    at = len(line)
    for _attempt in range(_MAX_AT_SIGNS):
        if (at := line.rfind("@", 0, at)) < 0:
            break
        yield line[:at].strip(), line[at + 1 :].strip()
    yield line, ""


def _is_known_item(item: str, catalog: Catalog) -> bool:
    return fold(item) in NOTHING or bool(catalog.items.find(item))


def _nickname_and_species(names: str, gender: str, catalog: Catalog) -> tuple[str, Species | None]:
    """Both may contain brackets, so the last two opening brackets are each tried."""
    species, at = _species(names, gender, catalog), len(names)
    if species or not names.endswith(")"):
        return "", species
    for _attempt in range(2):
        if (at := names.rfind("(", 0, at)) < 0:
            break
        if species := _species(names[at + 1 : -1], gender, catalog):
            return names[:at], species
    return "", None


def _species(name: str, gender: str, catalog: Catalog) -> Species | None:
    species, folded = catalog.species, fold(name)
    if name.lower().startswith("unown-") or folded == "deoxysnormal":
        return species.find(name.partition("-")[0])
    if folded == "nidoran":
        return species.find(name) or species.find(folded + gender)
    return species.find(_SHORT_FORMS.get(folded, name))
