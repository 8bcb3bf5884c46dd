"""The form for a Pokémon's stats."""

from django.utils.translation import gettext

from battlecalc.engine.conditions import Field
from battlecalc.engine.pokemon import Pokemon
from battlecalc.engine.raising.layers import Layers, layers
from battlecalc.engine.rules import Feature
from battlecalc.pages.shared.field import FIELD_PARAMS
from battlecalc.pages.shared.tools.form import ToolForm, ignore_hidden, side_params
from battlecalc.pages.shared.unused import unused_prefixes
from dex.stats import MAX_TOTAL_EVS, MAX_USEFUL_EV


class StatsForm(ToolForm):
    params = {
        "rules": FIELD_PARAMS["rules"],
        "beta": FIELD_PARAMS["beta"],
        **side_params("species", "level", "nature", "iv_", "ev_", "riv_", "ntv_"),
    }
    example = {
        "species": "salamence",
        "level": "50",
        "nature": "adamant",
        "ev_hp": "6",
        "ev_atk": "252",
        "ev_spe": "252",
    }

    @property
    def has_evs(self) -> bool:
        return Feature.EVS not in self.rules.ignores

    def prepare(self) -> None:
        ignore_hidden(
            self, self.starting(*unused_prefixes(self.rules), *(() if self.has_evs else ("iv_",)))
        )

    def clean(self) -> None:
        self.pokemon = Pokemon(
            self["species"],
            self["level"],
            self["nature"],
            ivs=self.six("iv_"),
            evs=self.six("ev_"),
            rivs=self.six("riv_"),
            ntvs=self.six("ntv_"),
        )
        evs = self.pokemon.evs
        words = {"total": sum(evs)}
        if self.has_evs and sum(evs) > MAX_TOTAL_EVS:
            self.warnings.append(gettext("That is %(total)s EVs; the games allow 510.") % words)
        if self.has_evs and max(evs) > MAX_USEFUL_EV:
            self.warnings.append(gettext("A stat gains nothing from EVs past 252."))

    def layers(self) -> list[Layers]:
        return layers(self.rules, self.pokemon, Field(self.catalog, beta=self["beta"]))
