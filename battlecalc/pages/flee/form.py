"""The form for fleeing."""

from dataclasses import replace

from battlecalc.engine.rules import RULE_SETS, RuleSet
from battlecalc.engine.rules.flee import FleeAttempt, FleeResult
from battlecalc.engine.wild import hidden_stats
from battlecalc.engine.wild.fleeing import Attempt, attempts, trap_chance
from battlecalc.pages.tool_forms import wild
from battlecalc.pages.tool_forms.ignored_params import ignore_hidden
from dex.lazy_translation import gettext_lazy
from dex.records import Species
from dex.translation import gettext as _
from dex.web.inputs import Inputs, optional, param
from dex.web.numbers import span
from dex.web.params import Flag, Integer, Lookup
from dex.web.picklists import SPECIES
from dex.web.query import QueryForm

_MAX_SPEED = 9999
_LIMBO_ONLY = ("quicksilver", "ghost")


class FleeInputs(Inputs):
    rules: str = param(wild.WILD_RULES)
    speed: int = param(Integer(gettext_lazy("My Speed"), 1, _MAX_SPEED, required=True))
    foe_speed: int | None = optional(Integer(gettext_lazy("The foe’s Speed"), 1, _MAX_SPEED))
    attempts: int = param(Integer(gettext_lazy("Earlier attempts"), 0, 999, default=0))
    foe: Species | None = optional(Lookup(gettext_lazy("Wild Pokémon"), SPECIES))
    foe_level: int = param(wild.WILD_LEVEL)
    run_away: bool = param(Flag(gettext_lazy("It has Run Away")))
    smoke_ball: bool = param(Flag(gettext_lazy("It holds a Smoke Ball")))
    trapped: bool = param(Flag(gettext_lazy("It is trapped")))
    airborne: bool = param(Flag(gettext_lazy("It is a Flying type or has Levitate")))
    steel: bool = param(Flag(gettext_lazy("It is a Steel type")))
    quicksilver: bool = param(Flag(gettext_lazy("Quicksilver relic")))
    ghost: bool = param(Flag(gettext_lazy("It is a Ghost type")))


class FleeForm(QueryForm):
    inputs: FleeInputs
    keeps_a_snapshot = True
    example = {"speed": "30", "foe": "golbat", "foe_level": "35"}

    @property
    def rules(self) -> RuleSet:
        return RULE_SETS[self.inputs.rules]

    def prepare(self) -> None:
        self._follow_the_latest_input()
        if self.inputs.rules != "limbo":
            ignore_hidden(self, _LIMBO_ONLY)
        if not self.typed.get("foe_speed") and "foe" not in self.typed:
            self.add_error("foe_speed", _("Enter the foe’s Speed, or its species and level."))

    def _follow_the_latest_input(self) -> None:
        """A typed Speed is that of one foe at one level."""
        inputs, level = self.inputs, wild.level_for(self, "foe", "foe_level")
        is_stale = (
            inputs.foe and self.changed & {"foe", "foe_level"} and "foe_speed" not in self.changed
        )
        self.update(
            replace(inputs, foe_level=level, foe_speed=None if is_stale else inputs.foe_speed)
        )

    def clean(self) -> None:
        inputs = self.inputs
        possible, self.trap_chance = {}, 0.0
        if inputs.foe:
            possible = hidden_stats.speeds(inputs.foe, inputs.foe_level, self.catalog)
            own_types = ["flying"] * inputs.airborne + ["steel"] * inputs.steel
            self.trap_chance = trap_chance(inputs.foe, own_types, self.catalog)
        hint = span(min(possible), max(possible)) if possible else ""
        self.patch.setdefault("foe_speed", {})["placeholder"] = hint
        self.foe_speeds = {inputs.foe_speed: 1.0} if inputs.foe_speed else possible
        self.flight = FleeAttempt(
            speed=inputs.speed,
            foe_speed=max(self.foe_speeds),  # the formula is shown for the fastest that it can be
            attempts=inputs.attempts,
            run_away=inputs.run_away,
            smoke_ball=inputs.smoke_ball,
            quicksilver=inputs.quicksilver,
            trapped=inputs.trapped or self.trap_chance == 1,
            ghost=inputs.ghost,
        )

    def escape(self) -> FleeResult:
        return self.rules.flee(self.flight)

    def attempts(self) -> list[Attempt]:
        return attempts(self.rules, self.flight, self.foe_speeds, self.trap_chance)
