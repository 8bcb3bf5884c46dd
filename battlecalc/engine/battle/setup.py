"""The teams and options that a battle starts from, and its opening state."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from battlecalc.engine.battle import countdown, experience, statuses
from battlecalc.engine.battle.generator import Generator
from battlecalc.engine.battle.member import LevelMove, Member, Slot
from battlecalc.engine.battle.players import CartridgeAi, Computer, Tier
from battlecalc.engine.battle.state import (
    FIELD_TURNS,
    Arena,
    Battle,
    BattleSide,
    Position,
    opposite_position,
)
from battlecalc.engine.conditions import Field, Status
from battlecalc.engine.pokemon import Fighter, Pokemon
from battlecalc.engine.rules import RuleSet
from dex.mechanics.growth import experience_for, level_at
from dex.records import Move

MAX_TEAM = 6
MAX_PP_UPS = 3
MAX_SHARED_TEAM = 3  # what each of two trainers brings to one battle
_BADGES = tuple(each.name for each in fields(Fighter) if each.name.startswith("badge_"))


@dataclass(frozen=True, slots=True)
class Entrant:
    pokemon: Pokemon
    start: Fighter  # its stats, HP and status; for one that starts, also stages, screens…
    pp_ups: bool = False
    pp: tuple[int | None, ...] = ()  # what each move has left; None if it is full
    experience: int | None = None  # None at the start of its level
    traded: bool = False
    pokerus: bool = False
    moves_ahead: tuple[LevelMove, ...] = ()

    @classmethod
    def fresh(cls, pokemon: Pokemon, rules: RuleSet, field: Field, **state: Any) -> "Entrant":
        """`state` is any of `Fighter`'s."""
        return cls(pokemon, Fighter.of(pokemon, rules.stats(pokemon, field), **state))

    def fainted(self) -> "Entrant":
        return replace(self, start=replace(self.start, hp=0))


@dataclass(frozen=True, slots=True)
class Team:
    entrants: tuple[Entrant, ...]
    played_by: Computer | None = Tier.HERALD  # None for a human
    bag: Mapping[str, int] = field(default_factory=dict)  # how many of each item, by slug
    out: tuple[int, ...] = ()  # the places of those who start; by default the first who stand
    second_team_from: int = 0  # where two trainers share the side: the second one's first place
    ally: CartridgeAi | None = None  # who plays that second team, if it is not `played_by`

    @property
    def own_size(self) -> int:
        """How many of the entrants are not an ally's."""
        return self.second_team_from if self.ally else len(self.entrants)

    def without_ally(self) -> "Team":
        if not self.ally:
            return self
        return replace(self, entrants=self.entrants[: self.own_size], second_team_from=0, ally=None)

    def starters(self) -> list[int]:
        """The places of all who could start, in the order in which they would."""
        standing = [place for place, each in enumerate(self.entrants) if each.start.hp]
        ranked = [*[place for place in self.out if place in standing], *standing]
        if split := self.second_team_from:
            firsts = [place for place in ranked if place < split][:1]
            ranked = firsts + [place for place in ranked if place >= split][:1]
        return list(dict.fromkeys(ranked))


class Setup:
    """A battle yet to be given its seed. `options` are any of `Arena`'s.

    It is a double battle if the field says so and each side has two who stand.
    """

    def __init__(self, rules: RuleSet, field: Field, a: Team, b: Team, **options: Any) -> None:
        if rules.mechanics is None:
            raise ValueError(f"{rules.name} has no published rules for a whole battle")
        for team in (a, b):
            if len(team.entrants) > MAX_TEAM or not team.without_ally().starters():
                raise ValueError(f"a team is 1 to {MAX_TEAM} Pokémon, at least one standing")
        doubles = field.doubles and len(a.starters()) > 1 and len(b.starters()) > 1
        self.field, self._options = field, options
        self.teams = (_normalised(a if doubles else a.without_ally()), _normalised(b))
        self.arena = Arena(
            field.catalog, rules, rules.mechanics, field.terrain, doubles=doubles, **options
        )
        self._opening = self._opening_state()

    def with_teams(self, a: Team, b: Team) -> "Setup":
        """The same setup with other teams. The two share their damage caches."""
        options = self._options | {"memo": self.arena.memo}
        return Setup(self.arena.rules, self.field, a, b, **options)

    def battle(self, seed: int, *, logged: bool = True) -> Battle:
        """Before anyone has entered: `turn.begin` or `turn.resume` comes next."""
        battle = self._opening.clone(Generator.from_seed(seed))
        battle.events = [] if logged else None
        return battle

    def _opening_state(self) -> Battle:
        a, b = self.teams
        sides = (self._side(a, 0), self._side(b, 1))
        battlers = []
        for position in range(4 if self.arena.doubles else 2):
            team = self.teams[position & 1]
            place = team.starters()[position // 2]
            member = sides[position & 1].team[place]
            self._put_out(member, position, team.entrants[place].start)
            battlers.append(member)
        positions = [Position(aim=opposite_position(each.position)) for each in battlers]
        battle = Battle(
            self.arena, Generator(0), sides, positions, battlers, None, self.field.weather
        )
        battle.awaits_first_hit = battle.awaits_first_drop = self.arena.first_battle
        for foe in battlers[1::2] if self.arena.experience else ():
            experience.note_entry(battle, foe)
        return battle

    def _side(self, team: Team, number: int) -> BattleSide:
        start = team.entrants[team.starters()[0]].start
        has_badges = self.field.catalog.tuning.badge_boosts
        badges = [badge for badge in _BADGES if getattr(start, badge) and has_badges]
        # In Ruby and Sapphire's wild battles, only the Speed badge works.
        is_speed_alone = self.arena.wild and self.arena.game == "ruby-sapphire"
        idle_badges = tuple(each for each in badges if is_speed_alone and each != "badge_spe")
        return BattleSide(
            [_member(each, number, place) for place, each in enumerate(team.entrants)],
            team.played_by,
            dict(team.bag),
            tuple(each for each in badges if each not in idle_badges),
            team.second_team_from if self.arena.doubles else 0,
            reflect=FIELD_TURNS * start.reflect,
            light_screen=FIELD_TURNS * start.light_screen,
            spikes=start.spikes,
            ally=team.ally,
            idle_badges=idle_badges,
        )

    def _put_out(self, member: Member, position: int, start: Fighter) -> None:
        member.position = position
        volatile = member.volatile
        volatile.stages = list(start.stages)
        volatile.toxic_count = start.toxic_count
        volatile.seeded, volatile.seeded_by = start.seeded, opposite_position(position)
        volatile.cursed = start.cursed
        volatile.identified, volatile.flash_fire = start.identified, start.flash_fire
        volatile.focus_energy, volatile.dire_hit = start.focus_energy, start.dire_hit
        volatile.charge = int(start.charge)
        volatile.mud_sport, volatile.water_sport = self.field.mud_sport, self.field.water_sport


def max_pp(move: Move, pp_ups: bool) -> int:
    return _pp_with(move, MAX_PP_UPS if pp_ups else 0)


def _pp_with(move: Move, pp_ups: int) -> int:
    return move.pp + move.pp * pp_ups // 5


def _slot(move: Move, left: int | None, pp_ups: bool) -> Slot:
    """A move with more PP left than its usual maximum has had just enough PP Ups."""
    most = max_pp(move, pp_ups)
    if left is None:
        return Slot(move, most, most)
    left = min(left, max_pp(move, pp_ups=True))
    raised = (_pp_with(move, count) for count in range(MAX_PP_UPS + 1))
    return Slot(move, left, max(most, next(each for each in raised if each >= left)))


def _experience(entrant: Entrant) -> int:
    """Points that were noted at another level do not count."""
    points, level, growth = (
        entrant.experience,
        entrant.pokemon.level,
        entrant.pokemon.species.growth,
    )
    fits = points is not None and level_at(points, growth) == level
    return points if points and fits else experience_for(level, growth)


def _member(entrant: Entrant, side: int, place: int) -> Member:
    pokemon, start = entrant.pokemon, entrant.start
    left = dict(zip(pokemon.moves, entrant.pp, strict=False))
    slots = [_slot(move, left.get(move), entrant.pp_ups) for move in pokemon.moves]
    status = start.status if start.hp else None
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
        status=status,
        sleep_counter=statuses.SLEEP_TURNS if status is Status.SLEEP else countdown.OVER,
        traded=entrant.traded and side == 0,
        experience=_experience(entrant),
        pokerus=entrant.pokerus,
        moves_ahead=entrant.moves_ahead,
    )


def _normalised(team: Team) -> Team:
    """With every gender decided, and no move given twice."""

    def settled(entrant: Entrant) -> Entrant:
        pokemon = entrant.pokemon
        gender, moves = pokemon.gender or pokemon.species.usual_gender, dict.fromkeys(pokemon.moves)
        left = dict(zip(pokemon.moves, entrant.pp, strict=False))
        pokemon = replace(pokemon, gender=gender, moves=tuple(moves))
        return replace(entrant, pokemon=pokemon, pp=tuple(map(left.get, moves)))

    return replace(team, entrants=tuple(map(settled, team.entrants)))
