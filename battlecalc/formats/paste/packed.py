"""Showdown's packed form, in which a team is one line: `Snorlax||leftovers|thickfat|…]…`.

Each set is turned into the lines of the usual form, so that one reader serves both.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from dex.catalog import Catalog
from dex.stats import STAT_KEYS

# A saved team starts with its format and its name: `gen3ou]Rain|`.
_TEAM = re.compile(r"(?:([^|\]]*)\])?([^|\]]*)\|")
_SET = re.compile(r"((?:[^|]*\|){11}[^|\]]*)(?:\]|$)")
_ABILITY_INDEXES = {"": 0, "0": 0, "1": 1}


class _Fields(NamedTuple):
    nickname: str
    species: str  # Empty if the nickname is the species.
    item: str
    ability: str
    moves: str
    nature: str
    evs: str
    gender: str
    ivs: str
    shiny: str
    level: str
    others: str  # Friendship, then Hidden Power's type and the ball in either order.


_BARS = len(_Fields._fields) - 1


def is_packed(line: str) -> bool:
    return line.count("|") >= _BARS


def unpack(line: str, catalog: Catalog) -> Iterator[tuple[list[str], int]]:
    """The lines of each set or team header, with its offset in `line`."""
    offset = 0
    if line.count("|") % _BARS == 1 and not _SET.match(line) and (team := _TEAM.match(line)):
        yield [f"=== [{team[1] or ''}] {team[2]} ==="], 0
        offset = team.end()
    while offset < len(line):
        match = _SET.match(line, offset)
        if not match:
            yield ["", line[offset:]], offset
            return
        yield _lines(_Fields._make(match[1].split("|")), catalog), offset
        offset = match.end()


def _lines(fields: _Fields, catalog: Catalog) -> list[str]:
    names = f"{fields.nickname} ({fields.species})" if fields.species else fields.nickname
    friendship, *others = fields.others.split(",")
    details = {
        "Item": fields.item,
        "Ability": _ability(fields, catalog),
        "Nature": fields.nature,
        "Level": fields.level,
        "Gender": fields.gender,
        "Shiny": fields.shiny and "Yes",
        "Happiness": friendship,
        "EVs": _spread(fields.evs),
        "IVs": _spread(fields.ivs),
        "Hidden Power": next(filter(catalog.types.find, others[:2]), ""),
    }
    moves = [
        re.sub("^hiddenpower(?=.)", "HP ", move, flags=re.I) for move in fields.moves.split(",")
    ]
    return [
        "",
        names.strip(),
        *(f"{heading}: {value}" for heading, value in details.items() if value),
        *(f"- {move}" for move in moves if move),
    ]


def _ability(fields: _Fields, catalog: Catalog) -> str:
    """Older exports give an index into the species' abilities instead of a name."""
    if fields.ability not in _ABILITY_INDEXES:
        return fields.ability
    species = catalog.species.find(fields.species or fields.nickname)
    abilities = species.abilities[_ABILITY_INDEXES[fields.ability] :] if species else ()
    return abilities[0] if abilities else ""


def _spread(text: str) -> str:
    pairs = zip(text.split(","), STAT_KEYS, strict=False)
    return " / ".join(f"{value} {key}" for value, key in pairs if value)
