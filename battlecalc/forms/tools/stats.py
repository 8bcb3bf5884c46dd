"""The forms for a Pokémon's stats, and for the training that earns its EVs."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from battlecalc.engine.conditions import Field
from battlecalc.engine.pokemon import Pokemon
from battlecalc.engine.tools import training
from battlecalc.engine.tools.layers import Layers, layers
from battlecalc.forms.field import FIELD_PARAMS
from battlecalc.forms.side import SIDE_PARAMS, six_params
from battlecalc.forms.tools.common import ToolForm, ignore_hidden, side_params
from dex.stats import MAX_LEVEL, MAX_TOTAL_EVS, MAX_USEFUL_EV, Stat
from dex.terms import VERSIONS
from dex.web.params import Choice, Flag, Integer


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
        return "ev_" not in self.rules.unused

    def prepare(self) -> None:
        ignore_hidden(self, self.starting(*self.rules.unused, *(() if self.has_evs else ("iv_",))))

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


class TrainingForm(ToolForm):
    params = {
        **six_params("want_", _("{stat} EVs wanted"), SIDE_PARAMS["ev_hp"]),
        **side_params("ev_"),
        "version": Choice(_("Game"), VERSIONS, default="emerald", always_linked=True),
        "max_level": Integer(_("Foes up to level"), 1, MAX_LEVEL, default=MAX_LEVEL),
        "macho_brace": Flag(_("Macho Brace")),
        "pokerus": Flag(_("Pokérus")),
        "vitamins": Flag(_("Use vitamins")),
    }
    example = {"want_hp": "4", "want_atk": "252", "want_spe": "252", "vitamins": "1"}

    def clean(self) -> None:
        have, want = self.six("ev_"), self.six("want_")
        if (total := sum(map(max, have, want))) > MAX_TOTAL_EVS:
            last = self.starting("want_") or self.starting("ev_")
            message = gettext("That is %(total)s EVs; the games allow 510.")
            self.add_error(last[-1], message % {"total": total})
        if max(want) > MAX_USEFUL_EV:
            self.warnings.append(gettext("A stat gains nothing from EVs past 252."))
        if any(0 < wanted < had for had, wanted in zip(have, want, strict=True)):
            self.warnings.append(
                gettext("It has more EVs than wanted in a stat. Only Emerald’s berries lower them.")
            )

    def plans(self) -> list[tuple[training.Plan, list[training.Spot]]]:
        """For each stat that lacks EVs."""
        have, want = self.six("ev_"), self.six("want_")
        multiplier = training.yield_multiplier(self["macho_brace"], self["pokerus"])
        plans = [
            training.plan(stat, have[stat], want[stat], multiplier, self["vitamins"])
            for stat in Stat
            if want[stat] > have[stat]
        ]
        return [(plan, self._spots(plan.stat) if plan.to_earn else []) for plan in plans]

    def _spots(self, stat: Stat) -> list[training.Spot]:
        return training.best_spots(self.catalog, self["version"], stat, self["max_level"])
