"""The planner's three rankings."""

from collections.abc import Callable

from battlecalc.engine.analysis.simulate import human_position
from battlecalc.engine.search.advice import from_the_start, with_each_lead, with_each_recruit
from battlecalc.fight.conversion import newcomer_of
from battlecalc.pages.plan.form import PlanForm
from battlecalc.presenters.narration import Narrator
from battlecalc.presenters.ranking import Contest, choices_contest
from dex.translation import active_language
from dex.translation import gettext as _


def _choices(form: PlanForm) -> Contest | None:
    battle = form.journal.battle
    position = None if form.journal.pending else human_position(battle)
    return (
        None
        if position is None
        else choices_contest(battle, position, with_items=form.inputs.items)
    )


def _leads(form: PlanForm) -> Contest:
    names, leads = Narrator(form.setup.battle(0)).names[0], with_each_lead(form.setup)
    return Contest(
        [" + ".join(names[place] for place in out) for out, _setup in leads],
        [from_the_start(setup) for _out, setup in leads],
    )


def _recruits(form: PlanForm) -> Contest:
    """Those of the box who stand and are not in the party, beside the party as it is."""
    party = {(each.pokemon.species, each.pokemon.nickname) for each in form.party("a").members}
    recruits = [
        newcomer_of(form.fight, "a", each.healed())
        for each in (form.inputs.box.paste.sets if form.inputs.box else ())
        if not each.fainted and (each.pokemon.species, each.pokemon.nickname) not in party
    ]
    spare, setups = with_each_recruit(form.setup, recruits)
    members, names = Narrator(form.setup.battle(0)).names[0], []
    for pokemon in (recruit.pokemon for recruit in recruits):
        name = pokemon.nickname or pokemon.species.name_in(active_language())
        if spare is None:
            names.append(_("With %(name)s") % {"name": name})
        else:
            words = {"name": name, "other": members[spare]}
            names.append(_("%(name)s in place of %(other)s") % words)
    candidates = [from_the_start(setup) for setup in (form.setup, *setups)]
    return Contest([_("The party as it is"), *names], candidates, favourite=0)


CONTESTS: dict[str, Callable[[PlanForm], Contest | None]] = {
    "advice": _choices,
    "leads": _leads,
    "recruits": _recruits,
}
