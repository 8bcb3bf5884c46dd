"""Puts a team in the order in which its plan sends it out."""

from msgspec.structs import replace

from battlecalc.engine.policies.plan import Answer, Plan, Role
from battlecalc.playthrough.model import Team
from battlecalc.playthrough.team_search.fights import Fights


def with_leads_first(team: Team, plans: list[Plan], fights: Fights) -> tuple[Team, list[Plan]]:
    """Those of the first fight. Earlier picks are served first, so the order may have to stay."""
    order = list(dict.fromkeys([*plans[0].leads, *range(len(team.picks))]))
    seated = Team(tuple(team.picks[place] for place in order), team.at_cap)
    members = fights.line_up(team).members
    if fights.line_up(seated).members != [members[place] for place in order]:
        return team, plans
    return seated, [_renumbered(plan, order) for plan in plans]


def _renumbered(plan: Plan, order: list[int]) -> Plan:
    def role(old: Role) -> Role:
        return replace(old, member=order.index(old.member))

    def answer(old: Answer) -> Answer:
        opener = role(old.opener) if old.opener else None
        return replace(old, roles=tuple(map(role, old.roles)), opener=opener)

    leads = tuple(map(order.index, plan.leads))
    return replace(plan, leads=leads, answers=tuple(map(answer, plan.answers)))
