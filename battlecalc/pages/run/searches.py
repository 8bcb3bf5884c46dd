"""One part of a search on the page of the next fight: for a team, or for the team's own chance."""

from typing import Any, NamedTuple, TypeVar

import msgspec
from django.template.loader import render_to_string

from battlecalc.engine.analysis import budget
from battlecalc.engine.policies.plan import Plan
from battlecalc.engine.policies.plan_text import read_plan
from battlecalc.engine.search.survey import PlanSurvey
from battlecalc.pages.run.next_fight import NextFight
from battlecalc.playthrough.model import Playthrough, Team
from battlecalc.playthrough.team_search.fights import Fights
from battlecalc.playthrough.team_search.plans import TeamPlans
from battlecalc.playthrough.team_search.scouting import eligible
from battlecalc.playthrough.team_search.search import TeamSearch
from battlecalc.presenters.move_wording import pokemon_name
from battlecalc.presenters.progress import Parts
from dex.records import Trainer
from dex.translation import gettext as _
from dex.web.params import Invalid

T = TypeVar("T")


class FightRow(NamedTuple):
    foe: Trainer
    survey: PlanSurvey | None = None  # None until its search has begun.
    leads: str = ""
    link: str = ""


def team_part(fight: NextFight, parts: Parts) -> dict[str, Any]:
    """The last part has the `team` to keep. Raises `Invalid`."""
    fights = _fights(fight)
    if not eligible(fights):
        raise Invalid(_("None of your Pokémon can fight within the cap."))
    search = _resumed(parts.resume(TeamSearch, lambda: TeamSearch.new(fights)))
    search.advance(fights, budget.TEAM)
    if not search.is_complete:
        best, done = search.selection.best, search.share_done(fights, budget.TEAM)
        context = {
            "search": search,
            "best": best and fights.line_up(best),
            "best_as_sent": msgspec.to_builtins(best),
            "boss": fights.foes[0],
        }
        return _reply(fight, parts, search, done, context)
    winner, (team, plans) = search.winner(), search.result(fights)
    picked, situation = fight.with_team(team), fight.situation
    context = {
        "search": search,
        "plans": winner,
        "rows": _rows(picked, winner, plans),
        "over_the_cap": [each.name for each in situation.party if situation.is_over_the_cap(each)],
    }
    is_the_party = team.picks == situation.team_in(Playthrough()).picks
    return _reply(picked, parts, None, 1.0, context) | {
        "team": Team((), team.at_cap) if is_the_party else team,
        "news": [_("Your party stays.") if winner is search.party else _("The team was picked.")],
    }


def chance_part(fight: NextFight, parts: Parts) -> dict[str, Any]:
    """Raises `Invalid`."""
    fights = _fights(fight)
    if not fight.links(fights.foes[0]):
        raise Invalid(_("Nobody on that team is left standing."))
    plans = _resumed(parts.resume(TeamPlans, lambda: TeamPlans(fight.team)))
    plans.advance(fights, budget.TEAM)
    rows = _rows(fight, plans, [read_plan(each.plan) for each in plans.searches])
    state, done = None if plans.is_complete else plans, plans.share_done(fights, budget.TEAM)
    return _reply(fight, parts, state, done, {"search": None, "plans": plans, "rows": rows})


def _fights(fight: NextFight) -> Fights:
    if not fight.can_search:
        raise Invalid(_("This fight cannot be played here."))
    return Fights(fight.playthrough, fight.situation, fight.rules, budget.TEAM_PER_PART)


def _resumed(state: T | None) -> T:
    if state is None:
        raise Invalid(_("The run or the Pokédex has changed, so the search must begin again."))
    return state


def _rows(fight: NextFight, measured: TeamPlans, plans: list[Plan]) -> list[FightRow]:
    foes, trials, rows = fight.situation.foes_left, fight.lined_up.trials, []
    for foe, search, plan in zip(foes, measured.searches, plans, strict=False):
        links = fight.links(foe, plan)
        leads = ", ".join(pokemon_name(trials[place].member.pokemon) for place in plan.leads)
        rows.append(FightRow(foe, search.survey, leads, links.plan if links else ""))
    return rows + [FightRow(foe) for foe in foes[len(rows) :]]


def _reply(
    fight: NextFight, parts: Parts, state: object, done: float, context: dict[str, Any]
) -> dict[str, Any]:
    """For `static/js/run-search.js`. With no `state`, the search is over."""
    return {
        "html": render_to_string("run/search_part.jinja", context),
        "progress": parts.context(state, is_over=state is None)["progress"],
        "done": done,
        "fingerprint": fight.fingerprint,
    }
