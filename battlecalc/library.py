"""The calculator as a library: on the shipped data, with no Django set-up and no database."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from battlecalc.builds import first_ability
from battlecalc.engine.calculation import Calculation, Side
from battlecalc.engine.conditions import STAGE_KEYS, Field, Stages, Status, Weather
from battlecalc.engine.exchange import Exchange
from battlecalc.engine.pokemon import MAX_FRIENDSHIP, Fighter, Pokemon
from battlecalc.engine.rules import RULE_SETS, RuleSet
from battlecalc.engine.strike import Attack
from battlecalc.formats import saves
from battlecalc.formats.saves import BadSave, Save
from dex.catalog import Index
from dex.catalog.shipped import shipped_catalog
from dex.mechanics.attacks import COUNTS
from dex.records import NO_ABILITY, NO_ITEM, Named
from dex.stats import MAX_EV, MAX_IV, MAX_LEVEL, STAT_KEYS, Stats

__all__ = ["BadSave", "Result", "Save", "calculate", "pokemon", "read_save"]

R = TypeVar("R", bound=Named)


@dataclass(frozen=True)
class Result:
    """The same values as a move's in `/api/v1/calc`."""

    rolls: tuple[int, ...]
    critical_rolls: tuple[int, ...]
    hit_chance: float
    critical_chance: float
    ko_chance: tuple[float, ...]
    ko_chance_rolls_only: tuple[float, ...]


def pokemon(
    species: str,
    *,
    level: int = MAX_LEVEL,
    nature: str = "hardy",
    ability: str | None = None,
    item: str | None = None,
    ivs: Mapping[str, int] | None = None,
    evs: Mapping[str, int] | None = None,
    friendship: int = MAX_FRIENDSHIP,
) -> Pokemon:
    """A set, from slugs or names in any language. `ability` may be "none"."""
    catalog = shipped_catalog()
    record = _find(catalog.species, "species", species)
    if ability is None:
        own_ability = first_ability(record, catalog)
    else:
        own_ability = (
            NO_ABILITY if ability == "none" else _find(catalog.abilities, "ability", ability)
        )
    return Pokemon(
        record,
        _within("level", level, range(1, MAX_LEVEL + 1)),
        _find(catalog.natures, "nature", nature),
        own_ability,
        _find(catalog.items, "item", item) if item else NO_ITEM,
        Stats._make(_by_key("ivs", ivs, STAT_KEYS, MAX_IV, range(MAX_IV + 1))),
        Stats._make(_by_key("evs", evs, STAT_KEYS, 0, range(MAX_EV + 1))),
        friendship=_within("friendship", friendship, range(MAX_FRIENDSHIP + 1)),
    )


def calculate(
    attacker: Pokemon,
    defender: Pokemon,
    move: str,
    *,
    rules: str = "cartridge",
    weather: str | None = None,
    doubles: bool = False,
    n: int | None = None,
    boosted: bool = False,
    attacker_state: Mapping[str, Any] | None = None,
    defender_state: Mapping[str, Any] | None = None,
) -> Result:
    """One move against one target.

    A state may hold `hp`, `status`, `stages` (by stat) and a side's flags, such as `reflect`.
    """
    if rules not in RULE_SETS:
        raise ValueError(f"rules: {rules!r} is not one of {', '.join(RULE_SETS)}")
    catalog, rule_set = shipped_catalog(), RULE_SETS[rules]
    field = Field(catalog, Weather(weather) if weather else None, doubles)
    record = _find(catalog.moves, "move", move)
    if n is not None:
        _within("n", n, COUNTS.get(record.effect, range(0)))
    a = _side(attacker, {"is_player": True, **(attacker_state or {})}, rule_set, field)
    b = _side(defender, {"is_player": False, **(defender_state or {})}, rule_set, field)
    fighters = Calculation(rule_set, field, a, b).fighters()
    exchange = Exchange.of(rule_set, field, *fighters, Attack(record, n, boosted))
    hit = exchange.use.hit
    return Result(
        hit.rolls,
        hit.critical_rolls,
        exchange.use.hit_chance,
        hit.critical_chance,
        tuple(exchange.ko_chances()),
        tuple(exchange.ko_chances(rolls_only=True)),
    )


def read_save(file: bytes) -> Save:
    """The contents of a save file. `calculate` takes any of its Pokémon's `fighter`.

    Raises `BadSave`, a `ValueError` that says what the file seems to be.
    """
    return saves.read_save(file, shipped_catalog())


def _side(built: Pokemon, state: dict[str, Any], rules: RuleSet, field: Field) -> Side:
    stats, most = rules.stats(built, field), rules.max_stage
    hp = _within("hp", state.pop("hp", stats.hp), range(1, stats.hp + 1))
    stages = _by_key("stages", state.pop("stages", None), STAGE_KEYS, 0, range(-most, most + 1))
    status = state.pop("status", None)
    _within("spikes", state.get("spikes", 0), range(4))
    intimidate = state.pop("intimidate", False)
    fighter = Fighter.of(
        built, stats, hp, stages=Stages._make(stages), status=status and Status(status), **state
    )
    return Side(built, fighter, (), intimidate)


def _find(index: Index[R], what: str, name: str) -> R:
    if record := index.find(name):
        return record
    nearest = "".join(f"; did you mean {each.name}?" for each in index.suggest(name, limit=1))
    raise ValueError(f"{what}: nothing is called {name!r}{nearest}")


def _within(what: str, value: int, allowed: range) -> int:
    if value not in allowed:
        limits = f"from {allowed[0]} to {allowed[-1]}" if allowed else "none here"
        raise ValueError(f"{what}: {value!r} is not one of its values, which are {limits}")
    return value


def _by_key(
    what: str, given: Mapping[str, int] | None, keys: tuple[str, ...], default: int, allowed: range
) -> Iterable[int]:
    given = given or {}
    if unknown := given.keys() - keys:
        raise ValueError(f"{what}: {min(unknown)!r} is not one of {', '.join(keys)}")
    return [_within(f"{what}[{key!r}]", given.get(key, default), allowed) for key in keys]
