"""The solver's form: a Pokémon to build, up to three foes, and its goals."""

from dataclasses import replace
from functools import cached_property

from battlecalc.engine.analysis.duel import best_slot
from battlecalc.engine.calculation import Calculation, Side
from battlecalc.engine.odds.exchange import exchanges
from battlecalc.engine.odds.knockout import TURNS
from battlecalc.engine.pokemon import ZEROS
from battlecalc.engine.solver.goals import Goal, GoalKind
from battlecalc.pages.fight_form import checks, examples
from battlecalc.pages.fight_form.chosen_move import CHOSEN_MOVE, chosen_attack, followed_move
from battlecalc.pages.fight_form.form import FightForm
from battlecalc.pages.fight_form.inputs import SIDE_NAMES, MatchupInputs
from battlecalc.pages.fight_form.side_inputs import SideInputs, side_group
from dex.lazy_translation import gettext_lazy
from dex.records import Move, Nature
from dex.stats import Stat
from dex.translation import gettext as _
from dex.web.inputs import Inputs, groups, optional, param
from dex.web.params import Choice, Decimal, Flag, Integer

GOAL_NUMBERS = range(1, 7)
MAX_WORK = 60  # see Goal.work
_KINDS = {
    GoalKind.SURVIVE: gettext_lazy("Survive"),
    GoalKind.KNOCK_OUT: gettext_lazy("Knock out"),
    GoalKind.OUTSPEED: gettext_lazy("Outspeed"),
}


class GoalInputs(Inputs):
    kind: GoalKind | None = optional(Choice(gettext_lazy("Goal"), _KINDS), "")
    foe: str = param(
        Choice(gettext_lazy("Foe"), {side: SIDE_NAMES[side] for side in "bcd"}, default="b"), "_foe"
    )
    move: Move | None = optional(CHOSEN_MOVE, "_move")
    turns: int = param(Integer(gettext_lazy("Turns"), 1, TURNS, default=1), "_turns")
    percent: float = param(
        Decimal(gettext_lazy("At least, %"), 0.01, 100, default=100.0), "_chance"
    )
    with_luck: bool = param(Flag(gettext_lazy("Count misses and critical hits")), "_luck")


class SolveInputs(MatchupInputs):
    c: SideInputs = side_group("c", required=False)
    d: SideInputs = side_group("d", required=False)
    goals: tuple[GoalInputs, ...] = groups(
        GoalInputs, {f"goal{number}{{}}": None for number in GOAL_NUMBERS}
    )
    keep_nature: bool = param(Flag(gettext_lazy("Keep its nature")))

    def attacker(self, goal: GoalInputs) -> SideInputs | None:
        foes = {"b": self.b, "c": self.c, "d": self.d}
        return {GoalKind.KNOCK_OUT: self.a, GoalKind.SURVIVE: foes[goal.foe]}.get(
            goal.kind or GoalKind.OUTSPEED
        )


def follow_attackers(inputs: SolveInputs, last: SolveInputs) -> SolveInputs:
    """Each goal's move follows a change of the Pokémon that uses it."""
    goals = tuple(
        replace(
            goal, move=followed_move(inputs.attacker(goal), goal.move, last.attacker(old), old.move)
        )
        for goal, old in zip(inputs.goals, last.goals, strict=True)
    )
    return replace(inputs, goals=goals)


class SolveForm(FightForm):
    inputs: SolveInputs
    sides = "abcd"
    example = examples.MATCHUP | {
        "b-item": "choice-band",
        "goal1": "survive",
        "goal1_move": "meteor-mash",
        "goal2": "knock-out",
        "goal2_move": "fire-blast",
        "goal2_turns": "2",
        "goal3": "outspeed",
    }

    def prepare(self) -> None:
        if self.last_inputs:
            self.update(follow_attackers(self.inputs, self.last_inputs))
        for number, goal in enumerate(self.inputs.goals, 1):
            if goal.kind in (None, GoalKind.OUTSPEED):
                for hidden in ("_move", "_turns", "_chance", "_luck"):
                    self.ignore_error(f"goal{number}{hidden}")

    def clean(self) -> None:
        if self.whole_page and not any(name.startswith("goal") for name in self.data):
            self.update(replace(self.inputs, goals=self._usual_goals()))
        checks.warn_of_unset_weather(self, (side.fighter for side in self.built.values()))
        if self.built["a"].pokemon.typed_stats != ZEROS:
            self.warnings.append(
                _("The typed stats of side A are set aside, since EVs and levels change them.")
            )
        goals = {
            number: self._goal(number, goal.kind, goal)
            for number, goal in enumerate(self.inputs.goals, 1)
            if goal.kind
        }
        self.goals = {number: goal for number, goal in goals.items() if goal}
        if sum(goal.work() for goal in self.goals.values()) > MAX_WORK:
            dearest = max(self.goals, key=lambda number: self.goals[number].work())
            message = _(
                "Together these goals take too many hits to search. Use fewer turns or fewer goals."
            )
            self.add_error(f"goal{dearest}_turns", message)

    def _usual_goals(self) -> tuple[GoalInputs, ...]:
        """For a fight that comes from another page with no question yet."""
        own, foes = exchanges(self.calculation)
        goals = [GoalInputs(kind=GoalKind.SURVIVE)] if best_slot(foes) else []
        goals += [GoalInputs(kind=GoalKind.KNOCK_OUT)] if best_slot(own) else []
        goals.append(GoalInputs(kind=GoalKind.OUTSPEED))
        return (*goals, *self.inputs.goals[len(goals) :])

    def label(self, name: str) -> str:
        if not name.startswith("goal"):
            return super().label(name)
        goal = _("Goal %(number)s") % {"number": name[4]}
        return f"{goal}, {super().label(name)}" if "_" in name else goal

    @cached_property
    def own(self) -> Side:
        side = self.built["a"]
        return side.rebuilt(replace(side.pokemon, typed_stats=ZEROS), self.rules, self.field)

    def natures(self) -> list[Nature]:
        """In order of preference: its own, then those that lower a stat that it has no use for."""
        own = self.own.pokemon.nature
        if self.inputs.keep_nature:
            return [own]
        moves = exchanges(Calculation(self.rules, self.field, self.own, self.built["b"]))[0]
        strikes = [each.use.hit.strike for each in moves.values() if each.use.hit.strike.power]
        idle = {Stat.ATK, Stat.SPA} - {Stat.ATK if each.physical else Stat.SPA for each in strikes}
        costs = {None: 1, Stat.ATK: 2, Stat.SPA: 2, Stat.SPE: 4} | dict.fromkeys(idle, 0)
        return sorted(
            self.catalog.natures.values(),
            key=lambda nature: (
                nature.slug != own.slug,
                costs.get(nature.lowers, 3),
                nature.raises in idle,
            ),
        )

    def _goal(self, number: int, kind: GoalKind, inputs: GoalInputs) -> Goal | None:
        foe = self.built.get(inputs.foe)
        if not foe:
            self.add_error(f"goal{number}_foe", _("That side has no Pokémon yet."))
            return None
        calculation = Calculation(self.rules, self.field, self.own, foe)
        if kind is GoalKind.OUTSPEED:
            return Goal(kind, calculation)
        attacking = calculation.swapped() if kind is GoalKind.SURVIVE else calculation
        attack = chosen_attack(
            self, f"goal{number}_move", inputs.move, attacking, is_foes=kind is GoalKind.SURVIVE
        )
        if not attack:
            return None
        chance = inputs.percent / 100
        return Goal(kind, calculation, attack, inputs.turns, chance, not inputs.with_luck)
