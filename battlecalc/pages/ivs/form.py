"""The IV finder's form."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from battlecalc.engine.raising import ivs
from battlecalc.pages.shared.side import HIDDEN_POWER, SIDE_PARAMS
from battlecalc.pages.shared.tools.readings import ReadingsForm, reading_params
from dex.stats import MAX_TOTAL_EVS
from dex.web.params import Flag


class IvsForm(ReadingsForm):
    spread, unknown = "ev", "evs_unknown"
    params = {
        **reading_params("ev"),
        "nature": SIDE_PARAMS["nature"],
        "evs_unknown": Flag(_("I don’t know its EVs")),
        "hidden_power": HIDDEN_POWER,
    }
    example = {
        "species": "rayquaza",
        "level": "70",
        "nature": "adamant",
        "stat_hp": "241",
        "stat_atk": "258",
        "stat_def": "140",
        "stat_spa": "199",
        "stat_spd": "148",
        "stat_spe": "157",
    }

    def clean(self) -> None:
        wanted = self["hidden_power"]
        readings = tuple(ivs.Reading(*row) for row in self.rows())
        self.evidence = ivs.Evidence(
            readings, self["nature"], self["evs_unknown"], wanted and wanted.slug
        )
        total = max(sum(reading.evs) for reading in readings)
        if total > MAX_TOTAL_EVS and not self["evs_unknown"]:
            message = gettext("That is %(total)s EVs; the games allow 510.")
            self.warnings.append(message % {"total": total})
