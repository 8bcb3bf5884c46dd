"""The IV finder's form."""

from battlecalc.engine.raising import ivs
from battlecalc.pages.fight_form.side_inputs import HIDDEN_POWER, NATURE
from battlecalc.pages.tool_forms.readings import ReadingsForm, ReadingsInputs
from dex.lazy_translation import gettext_lazy
from dex.records import Nature, Type
from dex.stats import MAX_TOTAL_EVS, Stats, all_stats
from dex.translation import gettext as _
from dex.web.inputs import optional, param
from dex.web.params import Flag

_EXAMPLE_IVS = Stats(20, 29, 13, 10, 25, 28)


class IvsInputs(ReadingsInputs):
    nature: Nature = param(NATURE)
    evs_unknown: bool = param(Flag(gettext_lazy("I don’t know its EVs")))
    hidden_power: Type | None = optional(HIDDEN_POWER)


class IvsForm(ReadingsForm):
    inputs: IvsInputs
    spread = "ev"
    example = {"species": "rayquaza", "level": "70", "nature": "adamant"}

    def example_stats(self) -> Stats:
        species, level, _stats, evs = self.rows()[0]
        return all_stats(species.base_stats, _EXAMPLE_IVS, evs, level, self.inputs.nature.percents)

    @property
    def is_spread_unknown(self) -> bool:
        return self.inputs.evs_unknown

    def clean(self) -> None:
        wanted = self.inputs.hidden_power
        readings = tuple(ivs.Reading(*row) for row in self.rows())
        self.evidence = ivs.Evidence(
            readings, self.inputs.nature, self.inputs.evs_unknown, wanted.slug if wanted else None
        )
        total = max(sum(reading.evs) for reading in readings)
        if total > MAX_TOTAL_EVS and not self.inputs.evs_unknown:
            message = _("That is %(total)s EVs; the games allow 510.")
            self.warnings.append(message % {"total": total})
