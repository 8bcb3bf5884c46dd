"""The teams that are worth playing: greedy covers of the foes, and variations on a good one."""

from collections.abc import Sequence
from random import Random

from battlecalc.engine.battle.setup import MAX_SHARED_TEAM, MAX_TEAM
from battlecalc.playthrough.model import Pick, Team
from battlecalc.playthrough.stock import Price, Stock
from battlecalc.playthrough.team_search.fights import Fights
from battlecalc.playthrough.team_search.outfits import choose_item, choose_moves, price_to_hold
from battlecalc.playthrough.team_search.scouting import Scout

_DEPTH = (1.0, 0.5, 0.25, 0.1, 0.05, 0.05)  # What the best against a foe counts, the second…
_UNANSWERED = 150  # The cost of a foe that nobody meets.
_FOR_ANOTHERS_FOE = 0.3  # How much a foe matters to one that is not the best against it.
_OUTFITTING = 4  # In units of work.


def exposure(team: Sequence[Scout], weights: Sequence[float]) -> float:
    """The estimated cost of all the foes. It is lower with several good answers to each."""
    total = 0.0
    for foe, weight in enumerate(weights):
        costs = sorted([each.costs[foe] for each in team]) + [_UNANSWERED] * MAX_TEAM
        total += weight * sum([share * cost for share, cost in zip(_DEPTH, costs, strict=False)])
    return total


def shortlist(scouts: list[Scout], teams: int) -> list[Scout]:
    """The best cover of the foes, then the best of the rest, and so on."""
    kept: list[Scout] = []
    for _each in range(teams):
        rest = [each for each in scouts if each not in kept]
        kept += _cover([], rest, [1.0] * len(scouts[0].costs), MAX_TEAM)
    return kept


def _cover(
    team: list[Scout], scouts: list[Scout], weights: Sequence[float], size: int
) -> list[Scout]:
    """Those that are added to the team, each the one that helps it most."""
    added: list[Scout] = []
    while len(added) < size:
        keys = {each.key for each in team + added}
        if not (free := [each for each in scouts if each.key not in keys]):
            break
        added.append(min(free, key=lambda each: exposure([*team, *added, each], weights)))
    return added


class Drafts:
    """`trouble` tells how much each foe matters."""

    def __init__(
        self, fights: Fights, scouts: list[Scout], trouble: list[float], rng: Random
    ) -> None:
        self._fights, self._scouts, self._trouble, self._rng = fights, scouts, trouble, rng
        self._at_cap = fights.present.at_cap
        self._size = MAX_SHARED_TEAM if fights.foes[0].ally else MAX_TEAM

    def fresh(self, share: float) -> Team:
        """From that share of the scouts. The best against the first foe leads."""
        offered = self._some(self._scouts, share)
        team = _cover([], offered, self._weights(1 - share), self._size)
        picks = self._outfitted(team, [], self._fights.situation.means.stock)
        lead = min(picks, key=lambda pick: self._scouted([pick])[0].costs[0])
        return Team(tuple(sorted(picks, key=lambda pick: pick is not lead)), self._at_cap)

    def variation(self, team: Team) -> Team:
        """With another lead, with one or two others in it, or with two outfitted anew."""
        rng, picks = self._rng, list(team.picks)
        kind = rng.choices(("lead", "outfits", "members"), (2, 3, 7))[0]
        if kind == "lead":
            picks.insert(0, picks.pop(rng.randrange(len(picks))))
            return Team(tuple(picks), self._at_cap)
        if kind == "outfits":
            leaving = rng.sample(picks, min(2, len(picks)))
        else:
            leaving = self._least_needed(picks)[: rng.choice((1, 1, 2))]
        staying = [pick for pick in picks if pick not in leaving]
        coming = self._scouted(leaving)
        if kind == "members":
            others = self._some([each for each in self._scouts if each not in coming], 0.5)
            room = self._size - len(staying)
            coming = _cover(self._scouted(staying), others, self._weights(0.5), room)
        new = self._outfitted(coming, staying, self._stock_without(team, leaving))
        seated = [pick if pick in staying else new.pop(0) if new else None for pick in picks]
        return Team((*filter(None, seated), *new), self._at_cap)

    def _some(self, scouts: list[Scout], share: float) -> list[Scout]:
        count = max(self._size, round(share * len(scouts)))
        return self._rng.sample(scouts, min(count, len(scouts)))

    def _weights(self, noise: float) -> list[float]:
        return [each * self._rng.lognormvariate(0, noise) for each in self._trouble]

    def _scouted(self, picks: list[Pick]) -> list[Scout]:
        by_pick = {each.pick: each for each in self._scouts}
        bare = (Pick(pick.key, pick.species) for pick in picks)
        return [by_pick[each] for each in bare if each in by_pick]

    def _least_needed(self, picks: list[Pick]) -> list[Pick]:
        """Only roughly, since the estimate may be wrong about any of them."""

        def without(pick: Pick) -> float:
            return exposure(self._scouted([p for p in picks if p is not pick]), self._trouble)

        ranks = {pick: rank for rank, pick in enumerate(sorted(picks, key=without))}
        return sorted(picks, key=lambda pick: ranks[pick] + self._rng.uniform(0, 8))

    def _stock_without(self, team: Team, leaving: list[Pick]) -> Stock:
        lined_up = self._fights.line_up(team)
        stock = lined_up.stock
        for pick, trial in zip(team.picks, lined_up.trials, strict=True):
            if pick in leaving:
                for price in (*trial.prices, Price(trial.member.pokemon.item.slug)):
                    stock = stock.after_refund(price)
            elif (item := trial.member.pokemon.item).slug:
                spares = price_to_hold(item, len(self._fights.foes)).amount - 1
                stock = stock.after_paying(Price(item.slug, spares))
        return stock

    def _outfitted(self, coming: list[Scout], staying: list[Pick], stock: Stock) -> list[Pick]:
        """The first are served first. One whose stone is gone is left out."""
        fights, means = self._fights, self._fights.situation.means
        team, picks = self._scouted(staying) + coming, list[Pick]()
        for each in coming:
            trial = fights.line_up(Team((each.pick,), self._at_cap)).trials[0]
            if not all(map(stock.can_pay, trial.stage.prices)):
                continue
            for price in trial.stage.prices:
                stock = stock.after_paying(price)
            weights = self._weights(0.5)
            for foe, cost in enumerate(each.costs):
                if any(other.costs[foe] < cost - 5 for other in team):
                    weights[foe] *= _FOR_ANOTHERS_FOE
            in_the_team = {slug for pick in staying + picks for slug in pick.moves}
            moves, stock = choose_moves(trial, each.moves, weights, stock, means, in_the_team)
            item, stock = choose_item(trial, moves, stock, means, len(fights.foes), self._rng)
            slugs = tuple(move.slug for move in moves)
            picks.append(Pick(each.key, each.species, slugs, item.slug if item else None))
            fights.budget.left -= _OUTFITTING
        return picks
