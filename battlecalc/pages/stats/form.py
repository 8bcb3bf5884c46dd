"""The form for a Pokémon's stats."""

from battlecalc.engine.conditions import Field
from battlecalc.engine.pokemon import Pokemon
from battlecalc.engine.raising.stat_breakdown import StatBreakdown, stat_breakdown
from battlecalc.engine.rules import RULE_SETS, Feature, RuleSet
from battlecalc.pages.fight_form.checks import unused_prefixes
from battlecalc.pages.fight_form.inputs import FIELD_PARAMS, RULES
from battlecalc.pages.fight_form.side_inputs import EVS, IVS, LEVEL, NATURE, NTVS, POKEMON, RIVS
from battlecalc.pages.tool_forms.ignored_params import given, ignore_hidden
from dex.records import Nature, Species
from dex.stats import MAX_TOTAL_EVS, MAX_USEFUL_EV, Stats
from dex.translation import gettext as _
from dex.web.inputs import Inputs, param, row
from dex.web.query import QueryForm


class StatsInputs(Inputs):
    rules: str = param(RULES)
    beta: bool = param(FIELD_PARAMS["beta"])
    species: Species = param(POKEMON)
    level: int = param(LEVEL)
    nature: Nature = param(NATURE)
    ivs: Stats = row(IVS, Stats._make)
    evs: Stats = row(EVS, Stats._make)
    rivs: Stats = row(RIVS, Stats._make)
    ntvs: Stats = row(NTVS, Stats._make)


class StatsForm(QueryForm):
    inputs: StatsInputs
    example = {
        "species": "salamence",
        "level": "50",
        "nature": "adamant",
        "ev_hp": "6",
        "ev_atk": "252",
        "ev_spe": "252",
    }

    @property
    def rules(self) -> RuleSet:
        return RULE_SETS[self.inputs.rules]

    @property
    def has_evs(self) -> bool:
        return Feature.EVS not in self.rules.ignores

    def prepare(self) -> None:
        ignore_hidden(
            self, given(self, *unused_prefixes(self.rules), *(() if self.has_evs else ("iv_",)))
        )

    def clean(self) -> None:
        self.pokemon = Pokemon(
            self.inputs.species,
            self.inputs.level,
            self.inputs.nature,
            ivs=self.inputs.ivs,
            evs=self.inputs.evs,
            rivs=self.inputs.rivs,
            ntvs=self.inputs.ntvs,
        )
        evs = self.pokemon.evs
        words = {"total": sum(evs)}
        if self.has_evs and sum(evs) > MAX_TOTAL_EVS:
            self.warnings.append(_("That is %(total)s EVs; the games allow 510.") % words)
        if self.has_evs and max(evs) > MAX_USEFUL_EV:
            self.warnings.append(_("A stat gains nothing from EVs past 252."))

    def layers(self) -> list[StatBreakdown]:
        return stat_breakdown(self.rules, self.pokemon, Field(self.catalog, beta=self.inputs.beta))
