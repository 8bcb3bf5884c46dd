"""A battle's state as plain JSON values, and back. Records are written as their slugs."""

import dataclasses
from collections.abc import Mapping
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from msgspec import Struct

from battlecalc.engine.battle import built_in
from battlecalc.engine.battle.chance import Chance
from battlecalc.engine.battle.generator import Generator
from battlecalc.engine.battle.member import BENCHED
from battlecalc.engine.battle.state import Arena, Battle
from battlecalc.engine.rules import RULE_SETS, RuleSet
from dex.catalog import Catalog
from dex.records import (
    NEUTRAL_NATURE,
    NO_ABILITY,
    NO_ITEM,
    Ability,
    Item,
    Move,
    Named,
    Nature,
    Species,
)

# Events are kept apart, and a played battle has no doubts.
# The rest comes from the catalog, the rule set or the members' positions.
_NOT_WRITTEN = frozenset({"events", "doubts", "catalog", "mechanics", "memo", "battlers"})


def encode(battle: Battle) -> dict[str, Any]:
    encoded: dict[str, Any] = _encode(battle)
    return encoded


def decode(encoded: Mapping[str, Any], catalog: Catalog) -> Battle:
    """With an empty list of events. `catalog` must be the one that the battle began with."""
    battle: Battle = _Decoder(catalog).decode(encoded, Battle)
    battle.events = []
    out = [member for side in battle.sides for member in side.team if member.position != BENCHED]
    battle.battlers = sorted(out, key=lambda member: member.position)
    return battle


@cache
def _fields(kind: type) -> dict[str, Any]:
    return {name: hint for name, hint in get_type_hints(kind).items() if name not in _NOT_WRITTEN}


def _encode(value: Any) -> Any:
    if value is None or isinstance(value, int | str):
        return value.value if isinstance(value, Enum) else value
    if isinstance(value, Named | RuleSet):
        return value.slug
    if isinstance(value, list | tuple):
        return [_encode(each) for each in value]
    if isinstance(value, dict):
        return [list(pair) for pair in value.items()]  # a database may reorder an object's keys
    kind: type = type(value)
    return {name: _encode(getattr(value, name)) for name in _fields(kind)}


def _fitting(value: Any, hints: tuple[Any, ...]) -> Any:
    """Of a union's types, the one that wrote this value. Structs are told apart by their fields."""
    kinds = [each for each in hints if each is not NoneType]
    if len(kinds) > 1 and isinstance(value, dict):
        structs = (each for each in kinds if issubclass(each, Struct))
        return next(each for each in structs if value.keys() <= _fields(each).keys())
    return kinds[0]


class _Decoder:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        # For each kind of record: its table, and what a battle can hold that the table may not.
        self.tables: dict[type, tuple[Mapping[str, Any], tuple[Named, ...]]] = {
            Species: (catalog.species, ()),
            Move: (catalog.moves, (built_in.STRUGGLE, built_in.LOST_TURN)),
            Ability: (catalog.abilities, (NO_ABILITY,)),
            Item: (catalog.items, (NO_ITEM,)),
            Nature: (catalog.natures, (NEUTRAL_NATURE,)),
            RuleSet: (RULE_SETS, ()),
        }

    def decode(self, value: Any, hint: Any) -> Any:
        if value is None or hint in (int, bool, str):
            return value
        origin, arguments = get_origin(hint), get_args(hint)
        if origin in (Union, UnionType):
            return self.decode(value, _fitting(value, arguments))
        if origin in (list, tuple):
            return origin(self.decode(each, arguments[0]) for each in value)
        if origin is dict:
            return dict(value)
        return value if origin else self._instance(value, hint)

    def _instance(self, value: Any, kind: Any) -> Any:
        if kind in self.tables:
            table, built_ins = self.tables[kind]
            return table.get(value) or {each.slug: each for each in built_ins}[value]
        if kind is Chance:
            return Generator(**value)
        if issubclass(kind, Struct) or dataclasses.is_dataclass(kind):
            hints = _fields(kind)
            given = {name: self.decode(value[name], hints[name]) for name in hints if name in value}
            if kind is Arena:
                given |= {"catalog": self.catalog, "mechanics": given["rules"].mechanics}
            elif kind is Battle:
                given["battlers"] = []
            return kind(**given)
        return kind(*value) if issubclass(kind, tuple) else kind(value)
