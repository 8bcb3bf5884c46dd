"""The calculator's formulas applied to a battle's state, with a cache.

The same few situations recur across turns and rollouts, so each is computed once. The cache cannot
go stale: a result is computed from its key alone, by functions that never see the battle.
"""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any

from msgspec import Struct, structs

from battlecalc.engine.battle import built_in, meter
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.state import Arena, Battle
from battlecalc.engine.conditions import Field, Stages, Status, Weather
from battlecalc.engine.damage import cartridge
from battlecalc.engine.damage.hit import hit
from battlecalc.engine.damage.immunity import Block
from battlecalc.engine.damage.modifiers import OPPOSITE_POLES
from battlecalc.engine.damage.special import psywave_damages
from battlecalc.engine.damage.strike import Attack
from battlecalc.engine.pokemon import Fighter
from dex.mechanics.abilities import PINCH_TYPES, WEATHER_CANCELLERS
from dex.mechanics.attacks import SET_DAMAGE, effects_where
from dex.mechanics.conditions import ACC, ATK, DEF, EVA, SPA, SPD, SPE
from dex.mechanics.items import CURED_STATUSES
from dex.records import NO_ITEM, Ability, Item, Move, Species
from dex.stats import Stats

MAX_MEMO = 4_000
_ONLY_HEAL = frozenset({"restore-hp", *CURED_STATUSES})  # Held items, which are soon eaten.
# For other moves, HP matters only in whether Blaze and its like are active.
READS_USERS_HP = effects_where(lambda traits: traits.reads_users_hp)
READS_TARGETS_HP = effects_where(lambda traits: traits.reads_targets_hp)
# Without these moves and abilities, the only status that changes a hit is its user's burn.
READS_STATUS = frozenset({"facade", "smelling-salts", "dream-eater", "snore"})
_ABILITIES_READING_STATUS = frozenset({"guts", "marvel-scale", "flash-fire"})
NEEDS_OWN_CACHE = READS_USERS_HP | READS_TARGETS_HP | READS_STATUS

# The weather that has effect, whether the target has a partner, Mud Sport and Water Sport.
FieldKey = tuple[Weather | None, bool, bool, bool]


class FighterKey(Struct, frozen=True, gc=False):
    """All that the formulas read about one Pokémon. But for `badges`, the names are `Fighter`'s."""

    species: Species
    level: int
    types: tuple[str, ...]
    ability: Ability
    item: Item
    stats: Stats
    hp: int
    ivs: Stats
    friendship: int
    status: Status | None
    stages: tuple[int, ...]
    badges: tuple[str, ...]
    reflect: bool
    light_screen: bool
    identified: bool
    helping_hand: bool
    charge: bool
    flash_fire: bool
    focus_energy: bool
    dire_hit: bool
    partner_plus_minus: bool

    def fighter(self) -> Fighter:
        fields: dict[str, Any] = structs.asdict(self) | {"stages": Stages(*self.stages)}
        fields |= dict.fromkeys(fields.pop("badges"), True)
        return Fighter(**fields)


class Impact(Struct, frozen=True, gc=False):
    """One hit of a move, before any roll."""

    type: str | None
    is_physical: bool
    block: Block | None
    effectiveness: float  # 1 for set damage, unless the target is immune
    hit_percent: int
    critical_odds: int  # 1 in this many; 0 for never
    rolls: tuple[int, ...]  # equally likely, in rising order
    critical_rolls: tuple[int, ...]
    mean: float  # critical hits included


class DamageCache:
    """The impacts of one Pokémon's moves on another, each computed when it is first asked for."""

    __slots__ = ("_field", "_impacts", "_meter", "_rules", "_target", "_user", "derived")

    def __init__(self, arena: Arena, user: FighterKey, target: FighterKey, field: FieldKey) -> None:
        self._user, self._target = _fighter(arena, user), _fighter(arena, target)
        self._rules = arena.rules
        self._field = Field(arena.catalog, *field, arena.terrain)
        self._meter = arena.memo.meter
        self._impacts: dict[tuple[Move, int | None, bool], Impact] = {}
        self.derived: dict[Hashable, Any] = {}  # Callers' results that depend only on this pair.

    def impact(self, move: Move, count: int | None = None, doubled: bool = False) -> Impact:
        key = (move, count, doubled)
        found = self._impacts.get(key)
        if found is None:
            self._meter.ticks += meter.NEW_IMPACT
            found = self._impacts[key] = self._work_out(move, count, doubled)
        return found

    def listed_damage(self, move: Move) -> int:
        return cartridge.listed_damage(self._user, self._target, move, self._field)

    def self_hit_rolls(self, move_type: str | None) -> tuple[int, ...]:
        alone = replace(self._user, reflect=False, helping_hand=False)
        attack = Attack(built_in.SELF_HIT, type=move_type)
        return hit(self._rules, alone, alone, attack, self._field).rolls

    def _work_out(self, move: Move, count: int | None, doubled: bool) -> Impact:
        if move.effect == "smelling-salts" and not doubled:
            # The calculator doubles it on any paralysed target, since it knows of no Substitute.
            move = replace(move, effect="hit")
        done = hit(self._rules, self._user, self._target, Attack(move, count, doubled), self._field)
        rolls, critical = done.rolls, done.critical_chance
        if move.effect == "psywave" and not done.block:
            rolls = psywave_damages(self._user.level)
        is_flat = move.effect in SET_DAMAGE and done.effectiveness > 0
        return Impact(
            done.strike.type,
            done.strike.physical,
            done.block,
            1.0 if is_flat else done.effectiveness,
            round(100 * self._rules.hit_chance(self._user, self._target, done.strike)),
            round(1 / critical) if critical else 0,
            rolls,
            done.critical_rolls,
            (1 - critical) * _mean(rolls) + critical * _mean(done.critical_rolls),
        )


def _fighter(arena: Arena, key: FighterKey) -> Fighter:
    found: Fighter | None = arena.memo.get(key)
    if found is None:
        found = arena.memo[key] = key.fighter()
    return found


def damage_cache(
    battle: Battle, user: Member, target: Member, move: Move | None = None
) -> DamageCache:
    """The cache that is valid for `move`, or by default for any not in `NEEDS_OWN_CACHE`."""
    effect, memo = move.effect if move else "", battle.arena.memo
    key = (
        key_fields(battle, user, effect in READS_USERS_HP),
        key_fields(battle, target, effect in READS_TARGETS_HP),
        field_key(battle, target),
        effect in READS_STATUS,
    )
    memo.meter.ticks += meter.DAMAGE_LOOK_UP
    found: DamageCache | None = memo.get(key)
    if found is None:
        # A confused Pokémon's hit at itself reads both halves of one key.
        plain = FighterKey(*key[0]), FighterKey(*key[1]), key[2]
        if user is not target:
            abilities = user.ability.effect, target.ability.effect
            keeps = key[3] or not _ABILITIES_READING_STATUS.isdisjoint(abilities)
            plain = (_as_a_user(plain[0], keeps), _as_a_target(plain[1], keeps), key[2])
        found = memo.get(plain) or DamageCache(battle.arena, *plain)
        remember(battle.arena, plain, found)
        remember(battle.arena, key, found)
        memo.meter.ticks += meter.NEW_DAMAGE_CACHE
    return found


def _as_a_user(key: FighterKey, keeps_status: bool) -> FighterKey:
    """Without what no formula reads of an attacker, so that more states share a cache."""
    stages = key.stages
    return structs.replace(
        key,
        stages=Stages(stages[ATK], spa=stages[SPA], acc=stages[ACC]),
        item=NO_ITEM if key.item.effect in _ONLY_HEAL else key.item,
        status=key.status if keeps_status or key.status is Status.BURN else None,
        reflect=False,
        light_screen=False,
    )


def _as_a_target(key: FighterKey, keeps_status: bool) -> FighterKey:
    stages = key.stages
    return structs.replace(
        key,
        stages=Stages(def_=stages[DEF], spd=stages[SPD], eva=stages[EVA]),
        status=key.status if keeps_status else None,
        item=NO_ITEM if key.item.effect in _ONLY_HEAL else key.item,
    )


def fighter(battle: Battle, member: Member) -> Fighter:
    """As it stands now, for the calculator's own functions."""
    volatile = member.volatile
    return replace(
        FighterKey(*key_fields(battle, member, exact=True)).fighter(),
        toxic_count=volatile.toxic_count,
        seeded=volatile.seeded,
        cursed=volatile.cursed,
    )


def field(battle: Battle, target: Member) -> Field:
    """As it stands now, for the calculator's own functions."""
    _, paired, mud_sport, water_sport = field_key(battle, target)
    arena = battle.arena
    return Field(arena.catalog, battle.weather, paired, mud_sport, water_sport, arena.terrain)


def weather(battle: Battle) -> Weather | None:
    """The weather, unless a standing Pokémon's ability cancels it."""
    if battle.weather:
        for member in battle.battlers:
            if member.ability.effect in WEATHER_CANCELLERS and member.hp and member.ability_effect:
                return None
    return battle.weather


def speed(battle: Battle, member: Member) -> int:
    key = (
        member.pokemon.species,
        member.stats,
        member.ability,
        member.item,
        member.status,
        member.volatile.stages[SPE],
        battle.sides[member.side].badges,
        battle.weather and weather(battle),
    )
    found: int | None = battle.arena.memo.get(key)
    if found is None:
        found = _speed(battle.arena, key)
        remember(battle.arena, key, found)
    return found


def _speed(arena: Arena, key: tuple[Any, ...]) -> int:
    species, stats, ability, item, status, stage, badges, active_weather = key
    flags: dict[str, Any] = dict.fromkeys(badges, True)
    runner = Fighter(
        species, 1, (), ability, item, stats, 1, status=status, stages=Stages(spe=stage), **flags
    )
    return arena.rules.speed(runner, active_weather)


def remember(arena: Arena, key: object, answer: object) -> None:
    if len(arena.memo) > MAX_MEMO:
        arena.memo.clear()
    arena.memo[key] = answer


def field_key(battle: Battle, target: Member) -> FieldKey:
    mud_sport = water_sport = False
    for member in battle.battlers:
        if member.volatile.mud_sport:
            mud_sport = True
        if member.volatile.water_sport:
            water_sport = True
    # A partner who fell to this very move still counts.
    paired = battle.arena.doubles and not (
        battle.positions[target.side].empty or battle.positions[target.side + 2].empty
    )
    return (battle.weather and weather(battle), paired, mud_sport, water_sport)


def key_fields(battle: Battle, member: Member, exact: bool) -> tuple[Any, ...]:
    """Those of its `FighterKey`, in a plain tuple, which is quicker to look up by."""
    volatile, side, pokemon = member.volatile, battle.sides[member.side], member.pokemon
    # Unless it is read, HP is rounded to 1 or to all, so that more states share one key.
    is_pinched = member.hp * 3 <= member.max_hp and member.ability.effect in PINCH_TYPES
    hp = member.hp if exact else 1 if is_pinched else member.max_hp
    return (
        pokemon.species,
        pokemon.level,
        member.types,
        member.ability,
        member.item,
        member.stats,
        hp,
        pokemon.ivs,
        pokemon.friendship,
        member.status,
        tuple(volatile.stages),
        side.badges,
        side.reflect > 0,
        side.light_screen > 0,
        volatile.identified,
        volatile.helped,
        volatile.charge > 0,
        volatile.flash_fire,
        volatile.focus_energy,
        volatile.dire_hit,
        member.ability.effect in OPPOSITE_POLES and _has_plus_minus_boost(battle, member),
    )


def _has_plus_minus_boost(battle: Battle, member: Member) -> bool:
    opposite = OPPOSITE_POLES.get(member.ability_effect)
    return battle.arena.doubles and any(each.ability_effect == opposite for each in battle.battlers)


def _mean(rolls: tuple[int, ...]) -> float:
    return sum(rolls) / len(rolls)
