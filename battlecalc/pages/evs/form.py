"""The form for the training that earns a Pokémon's EVs."""

from collections.abc import Mapping

from battlecalc.engine.raising import training
from battlecalc.pages.fight_form.side_inputs import EVS
from battlecalc.pages.tool_forms.ignored_params import given
from dex.catalog.examples import example_version
from dex.lazy_translation import gettext_lazy
from dex.mechanics.growth import yield_multiplier
from dex.stats import MAX_LEVEL, MAX_TOTAL_EVS, MAX_USEFUL_EV, Stat, Stats
from dex.translation import gettext as _
from dex.web.games import VersionChoice
from dex.web.inputs import Inputs, param, row, stats
from dex.web.params import Flag, Integer
from dex.web.query import QueryForm


class TrainingInputs(Inputs):
    wanted: Stats = stats("want_", gettext_lazy("{stat} EVs wanted"), EVS["ev_hp"])
    evs: Stats = row(EVS, Stats._make)
    version: str = param(VersionChoice(gettext_lazy("Game"), default="emerald", always_linked=True))
    max_level: int = param(
        Integer(gettext_lazy("Foes up to level"), 1, MAX_LEVEL, default=MAX_LEVEL)
    )
    macho_brace: bool = param(Flag(gettext_lazy("Macho Brace")))
    pokerus: bool = param(Flag(gettext_lazy("Pokérus")))
    vitamins: bool = param(Flag(gettext_lazy("Use vitamins")))


class TrainingForm(QueryForm):
    inputs: TrainingInputs
    spoils_topic = "training"
    example = {"want_hp": "4", "want_atk": "252", "want_spe": "252", "vitamins": "1"}

    @classmethod
    def needed_by_page(cls, data: Mapping[str, str]) -> list[str]:
        """A link that names only the visitor's game opens on the example."""
        return list(cls.example) if data.keys() & cls.params.keys() == {"version"} else []

    def clean(self) -> None:
        have, want = self.inputs.evs, self.inputs.wanted
        if (total := sum(map(max, have, want))) > MAX_TOTAL_EVS:
            last = given(self, "want_") or given(self, "ev_")
            message = _("That is %(total)s EVs; the games allow 510.")
            self.add_error(last[-1], message % {"total": total})
        if max(want) > MAX_USEFUL_EV:
            self.warnings.append(_("A stat gains nothing from EVs past 252."))
        if any(0 < wanted < had for had, wanted in zip(have, want, strict=True)):
            self.warnings.append(
                _("It has more EVs than wanted in a stat. Only Emerald’s berries lower them.")
            )

    def plans(self) -> list[tuple[training.TrainingPlan, list[training.TrainingSpot]]]:
        """For each stat that lacks EVs."""
        have, want = self.inputs.evs, self.inputs.wanted
        multiplier = yield_multiplier(self.inputs.macho_brace, self.inputs.pokerus)
        plans = [
            training.plan(stat, have[stat], want[stat], multiplier, self.inputs.vitamins)
            for stat in Stat
            if want[stat] > have[stat]
        ]
        return [(plan, self._spots(plan.stat) if plan.to_earn else []) for plan in plans]

    @property
    def version(self) -> str:
        return example_version(self.catalog, self.inputs.version).slug

    def _spots(self, stat: Stat) -> list[training.TrainingSpot]:
        return training.best_spots(self.catalog, self.version, stat, self.inputs.max_level)
