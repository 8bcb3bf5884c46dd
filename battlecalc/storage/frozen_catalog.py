"""The part of a catalog that a battle reads, frozen so that later edits cannot reach it."""

import hashlib
import zlib
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import msgspec

from battlecalc.models import BattleData
from dex.catalog import Catalog, Index
from dex.records import (
    CARTRIDGE_TUNING,
    Ability,
    Item,
    Move,
    Nature,
    Species,
    Tuning,
    Type,
    TypeChart,
)


class _Tables(msgspec.Struct):
    split_by_move: bool
    types: list[Type]
    chart: TypeChart
    natures: list[Nature]
    species: list[Species]
    moves: list[Move]
    former_move_slugs: dict[str, str]  # Nature Power finds its moves by their original slugs
    abilities: list[Ability]
    items: list[Item]
    # `Tuning`, with its fraction as text. Format 1 had the cartridge's.
    critical_multiplier: str = "2"
    critical_odds: tuple[int, ...] = CARTRIDGE_TUNING.critical_odds
    badge_boosts: bool = True
    explosion_halves_defense: bool = True


class FrozenCatalog(Catalog):
    """Has none of the big tables, such as learnsets."""

    def __init__(self, digest: str, content: bytes) -> None:
        tables = msgspec.json.decode(zlib.decompress(content), type=_Tables)
        self.revision = digest
        self._memos = {}
        self.split_by_move, self.chart = tables.split_by_move, tables.chart
        self.types, self.natures = Index(tables.types), Index(tables.natures)
        self.species, self.items = Index(tables.species), Index(tables.items)
        self.moves = Index(tables.moves, tables.former_move_slugs)
        self.abilities = Index(tables.abilities)
        self.tuning = Tuning(
            Fraction(tables.critical_multiplier),
            tables.critical_odds,
            tables.badge_boosts,
            tables.explosion_halves_defense,
        )


class Frozen(NamedTuple):
    digest: str
    content: bytes


def freeze(catalog: Catalog) -> Frozen:
    def build() -> Frozen:
        tables = _Tables(
            catalog.split_by_move,
            list(catalog.types.values()),
            catalog.chart,
            list(catalog.natures.values()),
            list(catalog.species.values()),
            [replace(each, descriptions={}) for each in catalog.moves.values()],
            dict(catalog.moves.former_slugs),
            [replace(each, descriptions={}) for each in catalog.abilities.values()],
            [replace(each, descriptions={}) for each in catalog.items.values()],
            str(catalog.tuning.critical_multiplier),
            catalog.tuning.critical_odds,
            catalog.tuning.badge_boosts,
            catalog.tuning.explosion_halves_defense,
        )
        text = msgspec.json.encode(tables, order="deterministic")
        return Frozen(hashlib.sha256(text).hexdigest(), zlib.compress(text))

    return catalog.memo("frozen for battles", build)


@lru_cache(maxsize=4)
def thaw(digest: str) -> Catalog:
    return FrozenCatalog(digest, bytes(BattleData.objects.get(digest=digest).content))
