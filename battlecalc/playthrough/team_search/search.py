"""The whole search: the six, the party's plans, theirs, and which of the two to keep."""

from math import sqrt

from msgspec import Struct, field

from battlecalc.engine.policies.plan import Plan
from battlecalc.engine.policies.plan_text import read_plan
from battlecalc.playthrough.model import Pick, Team
from battlecalc.playthrough.team_search.fights import Fights
from battlecalc.playthrough.team_search.plans import TeamPlans
from battlecalc.playthrough.team_search.seating import with_leads_first
from battlecalc.playthrough.team_search.selection import SAFE_ENOUGH, Selection

_PLANNING = 0.26  # The share of the limit for each team's plans. The rest is for choosing the six.
_CLEARLY_BETTER = 1.5  # In standard errors of the difference.
_CLEARLY_FEWER_LOSSES = 0.25


class TeamSearch(Struct, array_like=True):
    """All that it needs to resume."""

    party: TeamPlans | None  # None if none of the party may fight.
    selection: Selection = field(default_factory=Selection)
    picked: TeamPlans | None = None
    is_complete: bool = False

    @classmethod
    def new(cls, fights: Fights) -> "TeamSearch":
        """The party is held to the cap too."""
        situation = fights.situation
        within = (each for each in situation.party if not situation.is_over_the_cap(each))
        party = Team(tuple(Pick(each.catch.key) for each in within), fights.present.at_cap)
        stands = any(not each.fainted for each in fights.line_up(party).members)
        return cls(TeamPlans(party) if stands else None)

    def advance(self, fights: Fights, limit: int) -> None:
        """Does one part. `limit` is the work for all of them."""
        party, planning = self.party, round(_PLANNING * limit)
        self.selection.advance(fights, limit - 2 * planning)
        if not (self.selection.is_complete and (best := self.selection.best)):
            return
        if party:
            party.advance(fights, planning)
            if not party.is_complete:
                return
            if party.clean_win >= SAFE_ENOUGH or party.team == best:
                self.is_complete = True
                return
        self.picked = self.picked or TeamPlans(best)
        self.picked.advance(fights, planning)
        self.is_complete = self.picked.is_complete

    def share_done(self, fights: Fights, limit: int) -> float:
        choosing, planning = 1 - 2 * _PLANNING, round(_PLANNING * limit)
        if not self.selection.is_complete:
            return min(choosing, self.selection.spent / limit)
        begun = filter(None, (self.party, self.picked))
        return choosing + _PLANNING * sum(each.share_done(fights, planning) for each in begun)

    def winner(self) -> TeamPlans:
        """Of a complete search. The party stays unless the other is clearly better."""
        party, picked = self.party, self.picked
        if not (party and picked):
            only = party or picked
            assert only
            return only
        gain = picked.clean_win - party.clean_win
        is_likelier = gain > _CLEARLY_BETTER * sqrt(party.variance + picked.variance)
        loses_fewer = party.mean_losses - picked.mean_losses > _CLEARLY_FEWER_LOSSES
        return picked if is_likelier or (gain >= 0 and loses_fewer) else party

    def result(self, fights: Fights) -> tuple[Team, list[Plan]]:
        """The winner as it is to be kept, and its plan for each fight."""
        winner = self.winner()
        plans = [read_plan(each.plan) for each in winner.searches]
        return with_leads_first(winner.team, plans, fights)
