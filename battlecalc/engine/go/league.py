"""One Pokémon against a whole league."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from battlecalc.engine.go.battle import EVEN_RATING, Entry, GoEntrant, Result, fight, meet
from battlecalc.engine.go.stats import GoPokemon

BIN_WIDTH = 50
BINS = 2 * EVEN_RATING // BIN_WIDTH


class LeagueMatchup(NamedTuple):
    a: GoEntrant
    b: GoEntrant  # the opponent
    result: Result


@dataclass(frozen=True, slots=True)
class Survey:
    matchups: list[LeagueMatchup]  # from the best rating to the worst

    @property
    def outcomes(self) -> Counter[str]:
        return Counter(matchup.result.winner for matchup in self.matchups)

    @property
    def mean_rating(self) -> float | None:
        return (
            fmean(matchup.result.a_rating for matchup in self.matchups) if self.matchups else None
        )

    @property
    def histogram(self) -> list[tuple[range, int]]:
        """How many ratings fall in each band; the last band takes a perfect 1000 too."""
        counts = Counter(
            min(matchup.result.a_rating // BIN_WIDTH, BINS - 1) for matchup in self.matchups
        )
        return [
            (range(band * BIN_WIDTH, (band + 1) * BIN_WIDTH + (band == BINS - 1)), counts[band])
            for band in range(BINS)
        ]


def survey(entry: Entry, opponents: Iterable[GoPokemon], opponent_shields: int) -> Survey:
    """Automatic moves, on both sides, are chosen anew for each match-up."""
    matchups = []
    for opponent in opponents:
        a, b = meet(entry, Entry(opponent, shields=opponent_shields))
        matchups.append(LeagueMatchup(a, b, fight(a, b)))
    return Survey(sorted(matchups, key=lambda matchup: -matchup.result.a_rating))
