"""Where a fight that is over leads: to the run, or to the next trainer."""

from typing import Any

import msgspec

from battlecalc.engine.battle.state import Battle, Outcome
from battlecalc.fight import picking
from battlecalc.fight.aftermath import members_after
from battlecalc.fight.model import Party
from battlecalc.formats.paste import write_member
from battlecalc.pages.fight_form.writing import fight_params
from battlecalc.pages.plan.form import PlanForm
from battlecalc.playthrough.actions.fought import Fought, Participant
from battlecalc.presenters.narration import Narrator


def ending(form: PlanForm, battle: Battle) -> dict[str, Any]:
    fight, after = form.fight, members_after(form.fight, battle)
    trainers = filter(None, (fight.b.trainer, fight.circumstances.second_trainer))
    is_won = battle.outcome is Outcome.A
    used = [
        event.about.removeprefix("item:")
        for event in battle.events or ()
        if event.kind in ("use-item", "throw-ball") and not event.side
    ]
    names = Narrator(battle).names[0]
    fought = Fought(
        beaten=[each.slug for each in trainers if is_won],
        party=[Participant(write_member(each), each.roster_id) for each in after.values()],
        used=used,
    )
    context: dict[str, Any] = {
        "fought": msgspec.json.encode(fought).decode(),
        "fallen": [names[each.place] for each in battle.sides[0].own_team if not each.hp],
        "next_trainer": None,
    }
    if is_won and fight.b.trainer and fight.neighbours(fight.b.trainer).next:
        team = [after.get(place, each) for place, each in enumerate(fight.a.members)]
        party = Party.of(team)._replace(badges=fight.a.badges)
        following = picking.next_trainer(fight.without_mid_battle()._replace(a=party), "b")
        context["next_trainer"] = following.b.trainer
        context["next_link"] = form.link_to("/plan/", fight_params(following))
    return context
