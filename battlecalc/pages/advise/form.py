"""A moment in a battle, and how hard to search from it."""

from battlecalc.engine.analysis.simulate import human_position
from battlecalc.engine.battle import choices, turn
from battlecalc.engine.battle.generator import MAX_SEED
from battlecalc.engine.search.advice import DEFAULT_ROLLOUTS
from battlecalc.fight.conversion import battle_under_way, setup_of
from battlecalc.pages.fight_form import examples
from battlecalc.pages.fight_form.battle_inputs import (
    PositionInputs,
    battle_options,
    check_battle,
    check_rules,
)
from battlecalc.pages.fight_form.form import FightForm
from battlecalc.pages.fight_form.plan_inputs import checked_plan
from dex.lazy_translation import gettext_lazy
from dex.translation import gettext as _
from dex.web.inputs import optional, param
from dex.web.params import Integer, Text, quoted

MAX_RUNS = 10_000


class AdviceInputs(PositionInputs):
    runs: int = param(Integer(gettext_lazy("Runs"), 0, MAX_RUNS, default=DEFAULT_ROLLOUTS))
    seed: int = param(Integer(gettext_lazy("Seed"), 0, MAX_SEED, default=0))
    choice: str | None = optional(
        Text(gettext_lazy("In a double battle, what my first position has chosen"), 200)
    )


class AdviceForm(FightForm):
    inputs: AdviceInputs
    example = examples.FIRST_GYM
    takes_parties = True
    resumes_battles = True

    def prepare(self) -> None:
        check_rules(self)

    def clean(self) -> None:
        options = battle_options(self.inputs, self.fight)
        check_battle(self, self.fight, options, is_under_way=True)
        if self.errors:
            return
        self.plan = checked_plan(self, self.inputs, setup_of(self.fight, options))
        self.now = battle_under_way(self.fight, options, first_turn=self.inputs.first_turn)
        if (position := human_position(self.now)) is None:
            self.add_error("mid_battle", _("My side has nothing to choose now."))
            return
        self.position = position
        if not (name := self.inputs.choice):
            return
        legal = {each.name: each for each in choices.legal(self.now, 0)}
        if not self.now.arena.doubles:
            self.add_error("choice", _("This is only for a double battle."))
        elif self.now.sides[0].ally:
            self.add_error("choice", _("The ally chooses for the second position."))
        elif (
            self.now.is_choosing
            and 2 in self.now.waiting
            and (choice := choices.named(name, legal))
        ):
            turn.choose(self.now, 0, choice)
            self.position = 2
        else:
            self.add_error("choice", _("%(text)s cannot be chosen now.") % {"text": quoted(name)})
