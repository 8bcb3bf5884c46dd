"""What a battle is made from, and the making."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from battlecalc.engine.battle import statuses
from battlecalc.engine.battle.generator import Generator
from battlecalc.engine.battle.state import FIELD_TURNS, Arena, Battle, Member, Side, Slot, Tier
from battlecalc.engine.conditions import Field, Status
from battlecalc.engine.pokemon import Fighter, Pokemon
from battlecalc.engine.rules import RuleSet
from dex.records import Move

MAX_TEAM = 6
_BADGES = tuple(each.name for each in fields(Fighter) if each.name.startswith("badge_"))


@dataclass(frozen=True, slots=True)
class Entrant:
    pokemon: Pokemon
    start: Fighter  # its stats, HP and status; for the first to stand, also stages, screens…
    pp_ups: bool = False
    pp_spent: tuple[int, ...] = ()  # by move, in earlier battles

    @classmethod
    def fresh(cls, pokemon: Pokemon, rules: RuleSet, field: Field, **state: Any) -> "Entrant":
        """`state` is any of `Fighter`'s."""
        return cls(pokemon, Fighter.of(pokemon, rules.stats(pokemon, field), **state))


@dataclass(frozen=True, slots=True)
class Team:
    entrants: tuple[Entrant, ...]
    tier: Tier | None = Tier.HERALD  # None for a person
    bag: Mapping[str, int] = field(default_factory=dict)  # how many of each item, by slug


class Setup:
    """A battle yet to be given its seed. `options` are any of `Arena`'s."""

    def __init__(self, rules: RuleSet, field: Field, a: Team, b: Team, **options: Any) -> None:
        if rules.mechanics is None:
            raise ValueError(f"{rules.name} has no published rules for a whole battle")
        for team in (a, b):
            if len(team.entrants) > MAX_TEAM or not any(each.start.hp for each in team.entrants):
                raise ValueError(f"a team is 1 to {MAX_TEAM} Pokémon, at least one standing")
        self.field = field
        self.teams = (_settled(a), _settled(b))
        self.arena = Arena(field.catalog, rules, rules.mechanics, field.terrain, **options)

    def battle(self, seed: int, *, logged: bool = True) -> Battle:
        """Before anyone has entered: `turn.begin` comes next."""
        a, b = self.teams
        sides = (self._side(a, 0), self._side(b, 1))
        battle = Battle(
            self.arena, Generator.from_seed(seed), sides, [] if logged else None, self.field.weather
        )
        for side in sides:
            for member in side.team:
                if member.status is Status.SLEEP:
                    member.sleep_counter = statuses.roll_sleep(battle)
        return battle

    def _side(self, team: Team, number: int) -> Side:
        members = [_member(each, number, place) for place, each in enumerate(team.entrants)]
        lead = next(member for member in members if member.hp)
        start, volatile = team.entrants[lead.place].start, lead.volatile
        volatile.stages = list(start.stages)
        volatile.toxic_count = start.toxic_count
        volatile.seeded, volatile.cursed = start.seeded, start.cursed
        volatile.identified, volatile.flash_fire = start.identified, start.flash_fire
        volatile.focus_energy, volatile.dire_hit = start.focus_energy, start.dire_hit
        volatile.charge = int(start.charge)
        volatile.mud_sport, volatile.water_sport = self.field.mud_sport, self.field.water_sport
        return Side(
            members,
            team.tier,
            dict(team.bag),
            tuple(badge for badge in _BADGES if getattr(start, badge)),
            lead.place,
            reflect=FIELD_TURNS * start.reflect,
            light_screen=FIELD_TURNS * start.light_screen,
            spikes=start.spikes,
        )


def max_pp(move: Move, pp_ups: bool) -> int:
    return move.pp + move.pp * 3 // 5 if pp_ups else move.pp


def _member(entrant: Entrant, side: int, place: int) -> Member:
    pokemon, start = entrant.pokemon, entrant.start
    slots = [Slot(move, pp := max_pp(move, entrant.pp_ups), pp) for move in pokemon.moves]
    for slot, spent in zip(slots, entrant.pp_spent, strict=False):
        slot.pp = max(0, slot.pp - spent)
    return Member(
        side,
        place,
        pokemon,
        start.stats,
        start.stats.hp,
        start.hp,
        pokemon.item,
        slots,
        pokemon,
        start.stats,
        pokemon.species.types,
        pokemon.ability,
        status=start.status if start.hp else None,
    )


def _settled(team: Team) -> Team:
    """With every gender decided, and no move given twice."""

    def settled(entrant: Entrant) -> Entrant:
        pokemon = entrant.pokemon
        gender, moves = pokemon.gender or pokemon.species.usual_gender, dict.fromkeys(pokemon.moves)
        return replace(entrant, pokemon=replace(pokemon, gender=gender, moves=tuple(moves)))

    return replace(team, entrants=tuple(map(settled, team.entrants)))
