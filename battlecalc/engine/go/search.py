"""The best move set for a match-up, found by fighting with each."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from math import comb
from typing import NamedTuple

from battlecalc.engine.go.battle import GoEntrant, Result, fight
from battlecalc.engine.go.damage import aim
from battlecalc.engine.go.selection import Moveset, choose_moves, main_and_secondary
from dex.go.records import GoMove, GoSpecies

# Mew has 4,564 move sets. Only Smeargle, with 953,578, has more than this.
MOST_MOVESETS = 10_000


class Trial(NamedTuple):
    moves: Moveset
    result: Result  # with these moves as side a


@dataclass(frozen=True, slots=True)
class Search:
    automatic: Trial
    trials: list[Trial]  # best first
    possible: int

    @property
    def best(self) -> Trial:
        return self.trials[0]

    @property
    def gain(self) -> int:
        return self.best.result.a_rating - self.automatic.result.a_rating

    @property
    def exhaustive(self) -> bool:
        return len(self.trials) == self.possible


def count_movesets(species: GoSpecies) -> int:
    charged = len(species.charged_moves)
    return len(species.fast_moves) * (comb(charged, 2) + charged + 1)


class _Trials:
    def __init__(self, entrant: GoEntrant, opponent: GoEntrant) -> None:
        self.entrant, self.opponent = entrant, opponent
        self.aim = aim(entrant.pokemon, opponent.pokemon)
        self.done: dict[Moveset, Trial] = {}
        self.automatic = self.run(*choose_moves(entrant.pokemon.species, self.aim))

    def run(self, fast: GoMove, first: GoMove | None = None, second: GoMove | None = None) -> Trial:
        moves = Moveset(fast, *main_and_secondary(first, second, self.aim))
        if moves not in self.done:
            self.done[moves] = Trial(
                moves, fight(self.entrant._replace(moves=moves), self.opponent)
            )
        return self.done[moves]

    def ranked(self) -> list[Trial]:
        """On equal ratings: the automatic set, then the fuller one, then the shorter battle."""
        return sorted(
            self.done.values(),
            key=lambda trial: (
                -trial.result.a_rating,
                trial is not self.automatic,
                -len(trial.moves.charged),
                trial.result.turns,
            ),
        )


def search_movesets(entrant: GoEntrant, opponent: GoEntrant) -> Search:
    """Tries every set of the species' own moves, with two, one or no charged move.

    Past `MOST_MOVESETS`, it starts from the automatic set and changes one move at a time for
    as long as that helps.
    """
    species = entrant.pokemon.species
    trials = _Trials(entrant, opponent)
    possible = count_movesets(species)
    if possible <= MOST_MOVESETS:
        for moves in _every_moveset(species):
            trials.run(*moves)
    else:
        _climb(trials, species)
    return Search(trials.automatic, trials.ranked(), possible)


def _every_moveset(species: GoSpecies) -> Iterator[Moveset]:
    for fast in species.fast_moves:
        for count in (2, 1, 0):
            for charged in combinations(species.charged_moves, count):
                yield Moveset(fast, *charged)


def _climb(trials: _Trials, species: GoSpecies) -> None:
    previous, best = None, trials.automatic
    while best is not previous and len(trials.done) < MOST_MOVESETS:
        fast, first, second = best.moves
        for move in species.fast_moves:
            trials.run(move, first, second)
        for kept in (first, second):
            for other in (*species.charged_moves, None):
                if other is not kept:
                    trials.run(fast, kept, other)
        previous, best = best, trials.ranked()[0]
