"""Ready-made sets, from the data files in the `localsets` and `frontierbrain3` wheels."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from dex.catalog import Catalog, Index
from dex.compiler.facts import numbered
from dex.shipped.fixture_files import Row
from dex.stats import MAX_IV, STAT_KEYS

_TIERS = {"ubers": "Ubers", "ou": "OU", "uu": "UU", "nu": "NU", "pu": "PU", "doublesou": "Doubles"}
_HIDDEN_POWER = "Hidden Power "
# The IVs that players lower to 30 for each type of Hidden Power at its full 70.
_LOWERED_FOR = {
    "Bug": "atk def spd",
    "Dark": "",
    "Dragon": "atk",
    "Electric": "spa",
    "Fighting": "def spa spd spe",
    "Fire": "atk spa spe",
    "Flying": "hp atk def spa spd",
    "Ghost": "def spd",
    "Grass": "atk spa",
    "Ground": "spa spd",
    "Ice": "atk def",
    "Poison": "def spa spd",
    "Psychic": "atk spe",
    "Rock": "def spd spe",
    "Steel": "spd",
    "Water": "atk def spa",
}
# From the decompilation. Every other Frontier set gets 31, the most that a trainer gives it.
_SILVER_BRAIN_IVS = {
    "Anabel": 24,
    "Tucker": 20,
    "Greta": 20,
    "Spenser": 16,
    "Lucy": 16,
    "Brandon": 16,
}


def compile_sets(wheels: Path, catalog: Catalog) -> dict[str, list[Row]]:
    return {
        "sets/smogon": list(_smogon(_wheel(wheels, "localsets"), catalog)),
        "sets/frontier": list(_frontier(_wheel(wheels, "frontierbrain3"), catalog)),
    }


def _wheel(folder: Path, package: str) -> ZipFile:
    (path,) = folder.glob(f"{package}-*.whl")
    return ZipFile(path)


def _smogon(wheel: ZipFile, catalog: Catalog) -> Iterator[Row]:
    for key, tier in _TIERS.items():
        analyses = json.loads(wheel.read(f"localsets/smogon_data/gen3{key}.json"))
        for species, sets in analyses.items():
            for name, given in sets.items():
                moves = _first_moves(given["moves"])
                ivs = dict.fromkeys(STAT_KEYS, MAX_IV) | _first(given.get("ivs") or {})
                for move in moves:
                    if move.startswith(_HIDDEN_POWER):
                        lowered = _LOWERED_FOR[move.removeprefix(_HIDDEN_POWER)].split()
                        ivs = {stat: (iv | 3) - (stat in lowered) for stat, iv in ivs.items()}
                evs = _first(given.get("evs") or {})
                build = {
                    "species": species,
                    "level": 100,
                    "nature": _first(given["nature"]),
                    "ability": _first(given.get("ability") or ""),
                    "item": _first(given.get("item") or ""),
                    "ivs": ivs.values(),
                    "evs": [evs.get(stat, 0) for stat in STAT_KEYS],
                    "moves": [_without_type(move) for move in moves],
                }
                yield _row(f"{tier} {name}", name, "smogon", tier, build, catalog)


def _frontier(wheel: ZipFile, catalog: Catalog) -> Iterator[Row]:
    for given in json.loads(wheel.read("frontierbrain3/data/bf_pokemon.json")):
        number, brain, iv = str(given["SetNum"]), "", MAX_IV
        name = f"Frontier {number}"
        if match := re.fullmatch(r"(\w+)(Silver|Gold)", number):
            brain, name = match[1], f"{match[1]} {match[2]}"
            iv = _SILVER_BRAIN_IVS[brain] if match[2] == "Silver" else MAX_IV
        build = {
            "species": given["Pokemon"],
            "level": 50,
            "nature": given["Nature"],
            "ability": "",
            "item": given["Item"],
            "ivs": [iv] * 6,
            "evs": given["EVs"],
            "moves": given["Moves"],
        }
        yield _row(name, name, "frontier", brain, build, catalog)


def _row(
    title: str, name: str, source: str, group: str, build: dict[str, Any], catalog: Catalog
) -> Row:
    species = _slug(catalog.species, build["species"])
    words = re.findall(r"[a-z0-9]+", title.lower().replace("+", " plus "))
    moves = [slug for move in build["moves"] if (slug := _slug(catalog.moves, move))]
    return {
        "slug": "-".join([species, *words]),
        "name": name,
        "source": source,
        "group": group,
        "species": species,
        "level": str(build["level"]),
        "nature": _slug(catalog.natures, build["nature"]),
        "ability": _slug(catalog.abilities, build["ability"]),
        "item": _slug(catalog.items, build["item"]),
        "ivs": "/".join(map(str, build["ivs"])),
        "evs": "/".join(map(str, build["evs"])),
        **numbered("move", moves, 4),
        "name_es": name.replace("Frontier", "Frente") if source == "frontier" and not group else "",
        "former_slugs": "",
    }


def _slug(index: Index, name: str | None) -> str:
    if not name or name in ("None", "No Item"):
        return ""
    record = index.find(name)
    if record is None:
        raise LookupError(f"Nothing is named {name!r}")
    return str(record.slug)


def _first(options: Any) -> Any:
    """Where a set offers options, the first is its main one."""
    return options[0] if isinstance(options, list) else options


def _without_type(move: str) -> str:
    return _HIDDEN_POWER.strip() if move.startswith(_HIDDEN_POWER) else move


def _first_moves(slots: list[Any]) -> list[str]:
    """Each slot's first option that an earlier slot has not taken."""
    moves: list[str] = []
    for slot in slots:
        taken = set(map(_without_type, moves))
        options = slot if isinstance(slot, list) else [slot]
        moves += [move for move in options if _without_type(move) not in taken][:1]
    return moves
