"""A moment in a battle."""

from battlecalc.fight.conversion import battle_under_way
from battlecalc.pages.fight_form import examples
from battlecalc.pages.fight_form.battle_inputs import (
    PositionInputs,
    battle_options,
    check_battle,
    check_rules,
)
from battlecalc.pages.fight_form.form import FightForm


class ForeseeForm(FightForm):
    inputs: PositionInputs
    example = examples.FIRST_GYM
    takes_parties = True
    resumes_battles = True

    def prepare(self) -> None:
        check_rules(self)

    def clean(self) -> None:
        options = battle_options(self.inputs, self.fight)
        check_battle(self, self.fight, options, is_under_way=True)
        if not self.errors:
            self.now = battle_under_way(self.fight, options, first_turn=self.inputs.first_turn)
