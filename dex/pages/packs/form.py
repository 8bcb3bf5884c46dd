"""The battle settings that a game's file cannot tell. One that is not given stays as it is."""

import re
from dataclasses import dataclass, fields

from msgspec import structs

from dex.catalog import Catalog
from dex.lazy_translation import gettext_lazy
from dex.packs.ids import MAX_MULTIPLIER, ODDS
from dex.packs.pack import BattleSettings
from dex.records import Type
from dex.translation import gettext as _
from dex.web.inputs import Inputs, optional
from dex.web.params import Choice, Decimal, Invalid, Lookup, Param
from dex.web.picklists import TYPES
from dex.web.query import QueryForm

_SWITCH = {"0": gettext_lazy("No"), "1": gettext_lazy("Yes")}
_SWITCHES = ("split_by_move", "badge_boosts", "explosion_halves_defense")


@dataclass(frozen=True)
class _Types(Param[frozenset[str]]):
    def parse(self, text: str, catalog: Catalog) -> frozenset[str]:
        one: Lookup[Type] = Lookup(self.label, TYPES)
        names = [] if text == "none" else text.split(",")
        return frozenset(one.parse(name.strip(), catalog).slug for name in names)


@dataclass(frozen=True)
class _Odds(Param[tuple[int, ...]]):
    def parse(self, text: str, catalog: Catalog) -> tuple[int, ...]:
        if not re.fullmatch(ODDS, text):
            raise Invalid(_("Give five numbers from 1 to 999, such as 16/8/4/3/2."))
        return tuple(map(int, text.split("/")))


class SettingsInputs(Inputs):
    physical_types: frozenset[str] | None = optional(
        _Types(gettext_lazy("Physical types"), help=gettext_lazy("With commas between, or none.")),
        "physical",
    )
    critical_multiplier: float | None = optional(
        Decimal(gettext_lazy("critical hit's multiplier"), 1, MAX_MULTIPLIER)
    )
    critical_odds: tuple[int, ...] | None = optional(_Odds(gettext_lazy("critical hit's odds")))
    badge_boosts: str | None = optional(
        Choice(gettext_lazy("badges raise the player's stats"), _SWITCH)
    )
    explosion_halves_defense: str | None = optional(
        Choice(gettext_lazy("Explosion halves Defense"), _SWITCH)
    )
    split_by_move: str | None = optional(
        Choice(gettext_lazy("each move has its own category"), _SWITCH)
    )


class SettingsForm(QueryForm):
    inputs: SettingsInputs

    def applied_to(self, settings: BattleSettings) -> BattleSettings:
        given = {each.name: getattr(self.inputs, each.name) for each in fields(self.inputs)}
        changes = {
            name: value == "1" if name in _SWITCHES else value
            for name, value in given.items()
            if value is not None
        }
        return structs.replace(settings, **changes)
