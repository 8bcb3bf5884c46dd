"""A battle, turn by turn."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple

from battlecalc.engine.go.damage import SHIELDED_DAMAGE, aim
from battlecalc.engine.go.selection import (
    ALL_AUTOMATIC,
    Moveset,
    Slots,
    choose_moves,
    main_and_secondary,
)
from battlecalc.engine.go.stats import GoPokemon
from dex.go.records import MAX_BUFF_STAGE, MAX_ENERGY, Buff, GoMove, Stages

SECONDS_PER_TURN = 0.5
MAX_SHIELDS = 2
EVEN_RATING = 500

Side = Literal["a", "b"]


class GoEntrant(NamedTuple):
    """A Pokémon ready for battle."""

    pokemon: GoPokemon
    moves: Moveset
    shields: int


class Entry(NamedTuple):
    """A Pokémon whose automatic moves are not chosen until its opponent is known."""

    pokemon: GoPokemon
    slots: Slots = ALL_AUTOMATIC
    shields: int = 1

    def against(self, opponent: GoPokemon) -> GoEntrant:
        moves = choose_moves(self.pokemon.species, aim(self.pokemon, opponent), self.slots)
        return GoEntrant(self.pokemon, moves, self.shields)


class ChargeReason(StrEnum):
    """Why a charged move was used."""

    MAIN = "main"
    DRAW_SHIELD = "draw-shield"
    KNOCK_OUT = "knock-out"
    THREATENED = "threatened"


class GoState(NamedTuple):
    hp: int
    energy: int
    shields: int
    stages: Stages


class GoHit(NamedTuple):
    """A move that landed, and both sides just after it."""

    turn: int
    side: Side
    move: GoMove
    began: int  # the turn on which the move was begun
    damage: int
    shielded: bool
    knockout: bool
    reason: ChargeReason | None
    a: GoState
    b: GoState

    @property
    def is_parting_shot(self) -> bool:
        """Whether its user had already fainted that turn."""
        return not (self.a if self.side == "a" else self.b).hp


@dataclass(frozen=True, slots=True)
class Result:
    winner: Side | Literal["tie"]
    turns: int
    a_hp: int
    b_hp: int
    a_rating: int
    b_rating: int
    timeline: tuple[GoHit, ...]  # empty unless it was asked for

    @property
    def seconds(self) -> float:
        return self.turns * SECONDS_PER_TURN


def meet(a: Entry, b: Entry) -> tuple[GoEntrant, GoEntrant]:
    return a.against(b.pokemon), b.against(a.pokemon)


def fight(a: GoEntrant, b: GoEntrant, *, timeline: bool = False) -> Result:
    return _Battle(a, b, timeline).play()


def shield_grid(a: GoEntrant, b: GoEntrant) -> list[list[Result]]:
    """The battle at every count of shields: `a`'s by row, and `b`'s by column."""
    counts = range(MAX_SHIELDS + 1)
    return [
        [fight(a._replace(shields=row), b._replace(shields=column)) for column in counts]
        for row in counts
    ]


def certain_buff(move: GoMove) -> Buff | None:
    """There is no chance in these battles: a buff with a chance below 1 never applies."""
    return move.buff if move.buff and move.buff.chance >= 1 else None


class _Charge(NamedTuple):
    move: GoMove
    reason: ChargeReason


class _Fighter:
    """One side's changing state."""

    __slots__ = (
        *("aim", "due", "energy", "fast", "fast_damage", "hp", "main"),
        *("pokemon", "secondary", "shields", "side", "stages"),
    )

    def __init__(self, side: Side, entrant: GoEntrant, opponent: GoPokemon) -> None:
        self.side = side
        self.pokemon, (self.fast, first, second), self.shields = entrant
        self.hp = self.pokemon.hp
        self.energy = 0
        self.stages = Stages()
        self.due = 0  # the turn on which its fast move lands, or 0 while it is free
        self.aim = aim(self.pokemon, opponent)
        self.fast_damage = self.aim.damage(self.fast)
        self.main, self.secondary = main_and_secondary(first, second, self.aim)

    def decide(self, foe: "_Fighter", turn: int) -> _Charge | None:
        """The charged move to use, or None for the fast move."""
        main, secondary = self.main, self.secondary
        if main and self.energy >= main.energy_cost:
            return _Charge(main, ChargeReason.MAIN)
        if secondary and self.energy >= secondary.energy_cost:
            if foe.shields:
                return _Charge(secondary, ChargeReason.DRAW_SHIELD)
            if self.aim.damage(secondary) >= foe.hp:
                return _Charge(secondary, ChargeReason.KNOCK_OUT)
            if self.hp <= self.threat(foe, turn):
                return _Charge(secondary, ChargeReason.THREATENED)
        return None

    def threat(self, foe: "_Fighter", turn: int) -> int:
        """The most that the foe's next action deals during one more fast move of our own."""
        wait = foe.due - turn if foe.due else foe.fast.turns - 1
        hits = 1 + max(0, self.fast.turns - 1 - wait) // foe.fast.turns
        threat = hits * foe.fast_damage
        if not foe.due:
            for move in (foe.main, foe.secondary):
                if move and foe.energy >= move.energy_cost:
                    threat = max(threat, foe.charged_damage(move, self))
        return threat

    def charged_damage(self, move: GoMove, foe: "_Fighter") -> int:
        return SHIELDED_DAMAGE if foe.shields else self.aim.damage(move)

    def shift_stages(self, changes: list[Stages]) -> None:
        totals = (sum(stages) for stages in zip(self.stages, *changes, strict=True))
        self.stages = Stages(
            *(max(-MAX_BUFF_STAGE, min(MAX_BUFF_STAGE, total)) for total in totals)
        )

    def take_aim(self, foe: "_Fighter") -> None:
        self.aim = aim(self.pokemon, foe.pokemon, self.stages.attack, foe.stages.defence)
        self.fast_damage = self.aim.damage(self.fast)

    def state(self) -> GoState:
        return GoState(self.hp, self.energy, self.shields, self.stages)

    def rating(self, foe: "_Fighter") -> int:
        dealt = (foe.pokemon.hp - foe.hp) / foe.pokemon.hp
        return int(EVEN_RATING * dealt + EVEN_RATING * (self.hp / self.pokemon.hp))


_Throw = tuple[_Fighter, _Fighter, _Charge]  # user, target, move


class _Battle:
    __slots__ = ("a", "b", "hits", "turn")

    def __init__(self, a: GoEntrant, b: GoEntrant, timeline: bool) -> None:
        self.a = _Fighter("a", a, b.pokemon)
        self.b = _Fighter("b", b, a.pokemon)
        self.turn = 0
        self.hits: list[GoHit] | None = [] if timeline else None

    def play(self) -> Result:
        a, b = self.a, self.b
        while a.hp and b.hp:
            # Nothing happens while both are in the middle of a fast move.
            turn = self.turn = min(a.due, b.due) or self.turn + 1
            # Both decide before either acts, so that neither sees the other's choice.
            a_charge = None if a.due else a.decide(b, turn)
            b_charge = None if b.due else b.decide(a, turn)
            if not (a.due or a_charge):
                a.due = turn + a.fast.turns - 1
            if not (b.due or b_charge):
                b.due = turn + b.fast.turns - 1
            if a.due == turn:
                self.land_fast(a, b)
            if b.due == turn:
                self.land_fast(b, a)
            if a_charge or b_charge:
                self.land_charged(a_charge, b_charge)
        winner: Side | Literal["tie"] = "a" if a.hp else "b" if b.hp else "tie"
        hits = tuple(self.hits or ())
        return Result(winner, self.turn, a.hp, b.hp, a.rating(b), b.rating(a), hits)

    def land_fast(self, user: _Fighter, target: _Fighter) -> None:
        move, due = user.fast, user.due
        user.due = 0
        energy = user.energy + move.energy_gain
        user.energy = energy if energy < MAX_ENERGY else MAX_ENERGY
        self.strike(user, target, move, due - move.turns + 1, user.fast_damage)

    def land_charged(self, a_charge: _Charge | None, b_charge: _Charge | None) -> None:
        a, b = self.a, self.b
        throws = [(a, b, a_charge)] if a_charge else []
        if b_charge:
            throws.insert(0 if b.pokemon.attack > a.pokemon.attack else 1, (b, a, b_charge))
        if a.pokemon.attack == b.pokemon.attack:
            self.throw_together(throws)
        else:
            for throw in throws:
                self.throw_together([throw])
        # A charged move lets the other side's unfinished fast move through.
        for user, target in ((a, b), (b, a)):
            if user.due and a.hp and b.hp:
                self.land_fast(user, target)

    def throw_together(self, throws: list[_Throw]) -> None:
        """Lands charged moves at one instant: all their damage, then all their stage changes."""
        changes: list[tuple[_Fighter, Stages]] = []
        for user, target, (move, reason) in throws:
            damage, shielded = user.charged_damage(move, target), target.shields > 0
            user.energy -= move.energy_cost
            target.shields -= shielded
            self.strike(user, target, move, self.turn, damage, shielded, reason)
            if buff := certain_buff(move):
                changes += [(user, buff.user), (target, buff.target)]
        if changes:
            self.shift_stages(changes)

    def shift_stages(self, changes: list[tuple[_Fighter, Stages]]) -> None:
        a, b = self.a, self.b
        for fighter in (a, b):
            fighter.shift_stages([change for whose, change in changes if whose is fighter])
        a.take_aim(b)
        b.take_aim(a)
        if self.hits:
            self.hits[-1] = self.hits[-1]._replace(a=a.state(), b=b.state())

    def strike(
        self,
        user: _Fighter,
        target: _Fighter,
        move: GoMove,
        began: int,
        damage: int,
        shielded: bool = False,
        reason: ChargeReason | None = None,
    ) -> None:
        before = target.hp
        target.hp = before - damage if before > damage else 0
        if self.hits is not None:
            knockout = 0 < before <= damage
            states = self.a.state(), self.b.state()
            self.hits.append(
                GoHit(
                    self.turn, user.side, move, began, damage, shielded, knockout, reason, *states
                )
            )
