"""One team's plans, one for each of its fights, and its chance of getting through them all."""

from math import prod

from msgspec import Struct

from battlecalc.engine.analysis import budget
from battlecalc.engine.policies.plan import NO_PLAN
from battlecalc.engine.search.planner import Planner, SearchState, new_search
from battlecalc.playthrough.model import Team
from battlecalc.playthrough.team_search.fights import Fights

_SEED = 0  # The planner's, so that its page plays the runs that were counted here.


class TeamPlans(Struct, array_like=True):
    """The team is healed between the fights, so their chances multiply."""

    team: Team
    searches: list[SearchState] = []  # By fight, as far as they have begun.
    is_complete: bool = False

    @property
    def spent(self) -> int:
        return sum(each.spent for each in self.searches)

    @property
    def clean_win(self) -> float:
        return prod(each.survey.clean_win for each in self.searches)

    @property
    def clean_win_interval(self) -> tuple[float, float]:
        """For several fights it is wider than a 95% interval need be."""
        lows, highs = zip(*[each.survey.clean_win_interval for each in self.searches], strict=True)
        return prod(lows), prod(highs)

    @property
    def variance(self) -> float:
        """Of `clean_win`. It is padded, so that rollouts that all agree do not make it 0."""
        surveys = [each.survey for each in self.searches]
        shares = [
            ((each.clean_wins + 0.5) / (each.rollouts + 1), each.rollouts) for each in surveys
        ]
        squares = prod(share**2 + share * (1 - share) / count for share, count in shares)
        return squares - prod(share**2 for share, _count in shares)

    @property
    def mean_losses(self) -> float:
        return sum(each.survey.mean_losses for each in self.searches)

    def advance(self, fights: Fights, limit: int) -> None:
        """Does one part. What an easy fight leaves of `limit` goes to those after it."""
        while not self.is_complete and fights.budget.left > 0:
            place = sum(each.is_complete for each in self.searches)
            start = fights.start(self.team, fights.foes[place])
            if place == len(self.searches):
                self.searches.append(new_search(start, NO_PLAN))
            search = self.searches[place]
            share = (limit - self.spent + search.spent) // (len(fights.foes) - place)
            before = search.spent
            Planner(start, search, _SEED, min(share, budget.PLAN)).advance(
                max(1, fights.budget.left)
            )
            fights.budget.left -= search.spent - before
            self.is_complete = search.is_complete and len(self.searches) == len(fights.foes)

    def share_done(self, fights: Fights, limit: int) -> float:
        finished = sum(each.is_complete for each in self.searches)
        return min(1.0, max(finished / len(fights.foes), self.spent / limit))
