"""The form for different moves in a row."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from battlecalc.engine.calculation import Side
from battlecalc.engine.damage.strike import Attack, called_move
from battlecalc.engine.odds.exchange import Exchange
from battlecalc.engine.odds.knockout import sequence_chances
from battlecalc.engine.odds.uncounted import Omission, Uncounted
from battlecalc.engine.pokemon import facing
from battlecalc.pages.fight_form import checks, examples
from battlecalc.pages.fight_form.form import FightForm
from battlecalc.pages.fight_form.inputs import MatchupInputs
from battlecalc.pages.fight_form.team_paste import PastedTeam, TeamPaste
from dex.catalog import Catalog
from dex.lazy_translation import gettext_lazy
from dex.mechanics.status_moves import USER_RAISES
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.inputs import optional, param
from dex.web.params import Integer, Invalid, Param, quoted

MAX_STEPS = 12
MAX_ATTACKERS = 7  # side a, and a team of six
_LOCKS_ITS_USER = frozenset({"rampage", "rollout", "uproar"})


class SequenceStep(NamedTuple):
    attacker: int  # 1 is side a; from 2, the other attackers in their order
    slot: int

    def __str__(self) -> str:
        return f"{self.attacker}.{self.slot}"


@dataclass(frozen=True)
class Steps(Param[tuple[SequenceStep, ...]]):
    def parse(self, text: str, catalog: Catalog) -> tuple[SequenceStep, ...]:
        steps = []
        for part in re.findall(r"[^\s,;]+", text) or [text]:
            if not (match := re.fullmatch(rf"([1-{MAX_ATTACKERS}])\.([1-4])", part)):
                message = _("%(text)s is not an attacker and a move, such as 1.2.")
                raise Invalid(message % {"text": quoted(part)})
            steps.append(SequenceStep(int(match[1]), int(match[2])))
        if len(steps) > MAX_STEPS:
            raise Invalid(_("A sequence has at most %(most)s steps.") % {"most": MAX_STEPS})
        return tuple(steps)

    def link_text(self, value: tuple[SequenceStep, ...]) -> str:
        return ",".join(map(str, value))


class Outcome(NamedTuple):
    step: SequenceStep
    exchange: Exchange  # as if it came first
    on_rolls: float  # that the target is down by now
    with_everything: float
    fails: bool  # Because of the step before it.
    uncounted: Uncounted  # What could change the chances up to here.


class SequenceInputs(MatchupInputs):
    steps: tuple[SequenceStep, ...] = param(
        Steps(
            gettext_lazy("Steps"),
            default=(),
            help=gettext_lazy("Attacker and move: 1.2 is the first attacker’s second move."),
        )
    )
    others: PastedTeam | None = optional(
        TeamPaste(
            gettext_lazy("Other attackers"),
            most=MAX_ATTACKERS - 1,
            placeholder=gettext_lazy("Paste sets in Showdown’s format"),
        ),
        "c-team",
    )
    add: tuple[SequenceStep, ...] = param(Steps(gettext_lazy("Add a step"), default=()))
    remove: int | None = optional(Integer(gettext_lazy("Remove a step"), 1, MAX_STEPS))


def after_buttons(inputs: SequenceInputs) -> SequenceInputs:
    """With the step that was just removed gone, and those just added at the end."""
    kept = [step for place, step in enumerate(inputs.steps, 1) if place != inputs.remove]
    return replace(inputs, steps=(*kept, *inputs.add)[:MAX_STEPS], add=(), remove=None)


class SequenceForm(FightForm):
    """Side a and the team `c-team` attack side b."""

    inputs: SequenceInputs
    # A Choice Band would not let its holder change move.
    example = examples.MATCHUP | {"a-item": "soft-sand", "steps": "1.3,1.4,1.1"}

    @classmethod
    def opening(cls, catalog: Catalog) -> Mapping[str, str]:
        """With one plain step if a move that they use was deleted."""
        opening = super().opening(catalog)
        return opening if opening.keys() >= cls.example.keys() else {**opening, "steps": "1.1"}

    def clean(self) -> None:
        pasted = self.inputs.others
        checks.pass_on_warnings(self, "c-team", pasted)
        others = [each.overridden() for each in pasted.paste.sets] if pasted else []
        if pasted and pasted.paste.has_more:
            self.warnings.append(_("Only the first six other attackers are offered."))
        badges = self.fight.a.badges._asdict()
        self.attackers = [
            self.built["a"],
            *(Side.fresh(each, self.rules, self.field, **badges) for each in others),
        ]
        self.update(after_buttons(self.inputs))
        for step in self.inputs.steps:
            if step not in self.possible_steps():
                message = _("Attacker %(attacker)s has no move %(slot)s.")
                self.add_error("steps", message % step._asdict())
        if not self.errors:
            self._check_moves()
            checks.warn_of_unset_weather(
                self, (side.fighter for side in (*self.attackers, self.built["b"]))
            )

    def _check_moves(self) -> None:
        exploded = set()
        for step in self.inputs.steps:
            attack = self._attack(step)
            move = called_move(attack.move, self.field)
            facts = {"move": move.name_in(active_language()), "attacker": step.attacker}
            if step.attacker in exploded:
                message = _("Attacker %(attacker)s has exploded, and cannot use %(move)s.")
                self.add_error("steps", message % facts)
            elif self._only_passes_a_turn(attack):
                message = _(
                    "%(move)s only passes a turn here. Set what it causes in the side’s own fields."
                )
                self.warnings.append(message % facts)
            if move.effect == "explosion":
                exploded.add(step.attacker)
        for before, step in pairwise(self.inputs.steps):
            if warning := self._warning_after(before, step):
                self.warnings.append(warning)
        self.warnings[:] = dict.fromkeys(self.warnings)

    def _warning_after(self, before: SequenceStep, step: SequenceStep) -> str:
        """Why one attacker cannot use these two moves in a row, if it cannot."""
        last, move = self._attack(before).move, self._attack(step).move
        fighter, language = self.attackers[step.attacker - 1].fighter, active_language()
        facts = {
            "name": fighter.species.name_in(language),
            "item": fighter.item.name_in(language),
            "last": last.name_in(language),
            "move": move.name_in(language),
        }
        if self._fails_after(before, step):
            return _("%(move)s fails after its user’s first turn out.") % facts
        if before.attacker != step.attacker or move is last:
            return ""
        if fighter.item_effect == "choice-band":
            message = _(
                "%(name)s holds a %(item)s, so it cannot use %(move)s after %(last)s "
                "without switching out."
            )
            return message % facts
        if last.effect in _LOCKS_ITS_USER:
            return _("%(last)s goes on for more turns, so %(move)s cannot follow it.") % facts
        return ""

    def _fails_after(self, before: SequenceStep, step: SequenceStep) -> bool:
        return before.attacker == step.attacker and self._attack(step).move.effect == "fake-out"

    def _only_passes_a_turn(self, attack: Attack) -> bool:
        move = called_move(attack.move, self.field)
        return not (move.power or attack.power or move.effect in USER_RAISES)

    def _attack(self, step: SequenceStep) -> Attack:
        attack = self.attackers[step.attacker - 1].attacks[step.slot - 1]
        assert attack  # `clean` refuses a step with no move
        return attack

    def possible_steps(self) -> list[SequenceStep]:
        return [
            SequenceStep(number, slot)
            for number, side in enumerate(self.attackers, 1)
            for slot, attack in enumerate(side.attacks, 1)
            if attack
        ]

    def outcomes(self) -> list[Outcome]:
        """The target is as it faces side a, whose foe's Intimidate touches side a alone."""
        first, target = self.calculation.fighters()
        users = [first, *(facing(side.fighter, target, self.field) for side in self.attackers[1:])]
        plan = [(users[step.attacker - 1], self._attack(step)) for step in self.inputs.steps]
        rules, field = self.rules, self.field
        on_rolls = sequence_chances(rules, plan, target, field, rolls_only=True)
        with_everything = sequence_chances(rules, plan, target, field)
        uses = [Exchange.of(rules, field, user, target, attack) for user, attack in plan]
        steps = self.inputs.steps
        return [
            Outcome(
                step,
                uses[place],
                on_rolls[place],
                with_everything[place],
                fails=place > 0 and self._fails_after(steps[place - 1], step),
                uncounted=self._uncounted(uses[: place + 1]),
            )
            for place, step in enumerate(steps)
        ]

    def _uncounted(self, uses: list[Exchange]) -> Uncounted:
        """Each move is judged as if it were used on every turn so far, which errs on telling."""
        turns = sum(each.turns_for_one_use for each in uses)
        found = [each.uncounted(turns) for each in uses]
        sooner = {omission for each in found for omission in each.sooner}
        later = {omission for each in found for omission in each.later} - {Omission.PP}
        if any(self._only_passes_a_turn(each.attack) for each in uses):
            sooner.add(Omission.SIDE_EFFECT)
        return Uncounted(tuple(sooner), tuple(later))
