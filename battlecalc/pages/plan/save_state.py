"""What the planner does for a fight that was read from a save state."""

from dataclasses import replace
from typing import Any

from battlecalc.pages.fight_form.form import FightForm


def keep_under_way_in_step(form: FightForm) -> None:
    """Such a fight is under way. Unticking that leaves the state, as does picking other teams."""
    inputs: Any = form.inputs
    if form.fight.circumstances.mid_battle is None:
        if form.last_value("mid_battle"):
            form.update(replace(inputs, under_way=False))
    elif "under_way" in form.changed and not inputs.under_way:
        form.take_fight(form.fight.without_mid_battle())
    else:
        form.update(replace(inputs, under_way=True))
