"""The calculator's formulas, asked about a battle as it stands.

The same few situations come up turn after turn and run after run, so each is worked out once.
"""

from dataclasses import replace
from typing import NamedTuple

from battlecalc.engine.battle.state import Battle, Member
from battlecalc.engine.conditions import Field, Stages, Weather
from battlecalc.engine.damage.hit import hit
from battlecalc.engine.damage.immunity import Block
from battlecalc.engine.damage.special import psywave_damages
from battlecalc.engine.pokemon import Fighter
from battlecalc.engine.strike import Attack
from dex.mechanics.abilities import WEATHER_CANCELLERS
from dex.mechanics.attacks import SET_DAMAGE
from dex.records import Category, Move

# The only effects whose sums read exact HP. All else asks no more than "a third or less?".
_READ_HP = frozenset({"power-by-low-hp", "power-by-high-hp", "halve-hp", "endeavor", "one-hit-ko"})
MAX_MEMO = 2_000


def built_in_move(effect: str, name: str, power: int, flags: frozenset[str] = frozenset()) -> Move:
    """A typeless attack that a battle needs whatever the Pokédex holds."""
    return Move(
        slug=effect,
        name=name,
        number=0,
        type=None,
        power=power,
        accuracy=None,
        pp=1,
        priority=0,
        target="selected",
        effect=effect,
        effect_chance=0,
        flags=flags,
        category=Category.PHYSICAL,
    )


_SELF_HIT = Attack(built_in_move("confusion-self-hit", "Confusion", 40))


class Blow(NamedTuple):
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


class Standoff:
    """One Pokémon facing the other, as the formulas see them."""

    __slots__ = ("_blows", "_rules", "field", "speed", "target", "user")

    def __init__(self, battle: Battle, user: Fighter, target: Fighter, sports: list[bool]) -> None:
        arena = battle.arena
        self.user, self.target, self._rules = user, target, arena.rules
        mud, water = sports
        self.field = Field(arena.catalog, battle.weather, False, mud, water, arena.terrain)
        self._blows: dict[tuple[Move, int | None, bool], Blow] = {}
        self.speed = arena.rules.speed(user, weather(battle))

    def blow(self, move: Move, count: int | None = None, doubled: bool = False) -> Blow:
        key = (move, count, doubled)
        found = self._blows.get(key)
        if found is None:
            found = self._blows[key] = self._work_out(Attack(*key))
        return found

    def self_hit_rolls(self) -> tuple[int, ...]:
        unscreened = replace(self.user, reflect=False)
        return hit(self._rules, unscreened, unscreened, _SELF_HIT, self.field).rolls

    def _work_out(self, attack: Attack) -> Blow:
        done = hit(self._rules, self.user, self.target, attack, self.field)
        effect, rolls, chance = attack.move.effect, done.rolls, done.critical_chance
        if effect == "psywave" and not done.block:
            rolls = psywave_damages(self.user.level)  # eleven values, not sixteen
        return Blow(
            done.strike.type,
            done.strike.physical,
            done.block,
            1.0 if effect in SET_DAMAGE and done.effectiveness else done.effectiveness,
            round(100 * self._rules.hit_chance(self.user, self.target, done.strike)),
            round(1 / chance) if chance else 0,
            rolls,
            done.critical_rolls,
            (1 - chance) * sum(rolls) / len(rolls) + chance * sum(done.critical_rolls) / 16,
        )


def standoff(battle: Battle, user: Member, target: Member, move: Move | None = None) -> Standoff:
    """What holds for `move`, or without one for any move that does not read exact HP."""
    exact = move is not None and move.effect in _READ_HP
    ours, theirs = user.volatile, target.volatile
    sports = [ours.mud_sport or theirs.mud_sport, ours.water_sport or theirs.water_sport]
    one, other = _stance(battle, user, exact), _stance(battle, target, exact)
    key = (one, other, battle.weather, *sports)
    memo = battle.arena.memo
    found: Standoff | None = memo.get(key)
    if found is None:
        if len(memo) > MAX_MEMO:
            memo.clear()
        memo.worked_out += 1
        for member, stance in ((user, one), (target, other)):
            if stance not in memo:
                memo[stance] = fighter(battle, member)
        found = memo[key] = Standoff(battle, memo[one], memo[other], sports)
    return found


def reads_hp(move: Move) -> bool:
    return move.effect in _READ_HP


def _stance(battle: Battle, member: Member, exact: bool) -> tuple[object, ...]:
    """Equal for two moments at which a Pokémon gives and takes the same damage."""
    volatile, side, pokemon = member.volatile, battle.sides[member.side], member.pokemon
    return (
        member.side,
        member.place,
        volatile.own_slots is not None and (pokemon.species, pokemon.ivs, member.stats),
        -member.hp - 1 if exact else member.hp * 3 <= member.max_hp,
        member.types,
        member.ability,
        member.item,
        member.status,
        side.reflect > 0,
        side.light_screen > 0,
        volatile.charge > 0,
        volatile.identified,
        volatile.flash_fire,
        volatile.focus_energy,
        volatile.dire_hit,
        *volatile.stages,
    )


def fighter(battle: Battle, member: Member) -> Fighter:
    volatile, side, pokemon = member.volatile, battle.sides[member.side], member.pokemon
    return Fighter(
        pokemon.species,
        pokemon.level,
        member.types,
        member.ability,
        member.item,
        member.stats,
        member.hp,
        pokemon.ivs,
        pokemon.friendship,
        member.status,
        volatile.toxic_count,
        Stages(*volatile.stages),
        reflect=side.reflect > 0,
        light_screen=side.light_screen > 0,
        seeded=volatile.seeded,
        cursed=volatile.cursed,
        identified=volatile.identified,
        charge=volatile.charge > 0,
        flash_fire=volatile.flash_fire,
        focus_energy=volatile.focus_energy,
        dire_hit=volatile.dire_hit,
        **dict.fromkeys(side.badges, True),
    )


def weather(battle: Battle) -> Weather | None:
    """The weather, unless a standing Pokémon's ability cancels it."""
    if battle.weather:
        for side in battle.sides:
            if side.active.hp and side.active.ability_effect in WEATHER_CANCELLERS:
                return None
    return battle.weather


def speed(battle: Battle, member: Member) -> int:
    return standoff(battle, member, battle.foe(member)).speed


def by_speed(battle: Battle) -> tuple[Member, Member]:
    """The two on the field, the faster first; a coin settles a tie."""
    a, b = battle.sides[0].active, battle.sides[1].active
    lead = speed(battle, a) - speed(battle, b)
    return (a, b) if lead > 0 or (lead == 0 and battle.generator.one_in(2)) else (b, a)
