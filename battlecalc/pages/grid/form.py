"""The match-up grid's form: two teams."""

from typing import NamedTuple

from django.core.paginator import Page, Paginator
from django.utils.translation import gettext_lazy as _

from battlecalc.engine.calculation import Calculation, Side
from battlecalc.engine.duel import Duel, duel
from battlecalc.pages.shared.field import FIELD_PARAMS, FieldForm
from battlecalc.pages.shared.teams import badges_of, read_team, team_params
from dex.web.params import Flag, Integer, Text

PAGE_SIZES = {"a": 24, "b": 12}
_EXAMPLE_TEAM = """Combusken @ Oran Berry
Level: 17
- Double Kick
- Ember
- Peck

Lombre
Level: 15
- Absorb
- Astonish

Taillow
Level: 14
- Wing Attack
- Quick Attack
"""


class Member(NamedTuple):
    place: int  # in its team, from 1
    side: Side


class GridForm(FieldForm):
    params = {
        **FIELD_PARAMS,
        **team_params("a"),
        **team_params("b"),
        **{f"{side}-page": Integer(_("Page"), 1, 10_000, default=1) for side in "ab"},
        "entry_abilities": Flag(_("Intimidate and weather abilities fire on entry")),
        "was": Text(_("The form’s last state"), 500),
    }
    example = {"a-team": _EXAMPLE_TEAM, "b-trainer": "emerald-roxanne-1"}

    def clean(self) -> None:
        self.teams = {side: read_team(self, side) for side in "ab"}
        trainers = [team.trainer for team in self.teams.values() if team.trainer]
        now = ",".join(["trainers", *(trainer.slug for trainer in trainers)])
        self._double_battle = any(trainer.double for trainer in trainers)
        if (
            self["was"] != now
            if self["was"]
            else self._double_battle and "doubles" not in self.typed
        ):
            self.replace("doubles", self._double_battle)
        self.replace("was", now)
        for side, team in self.teams.items():
            if team.members:
                self.replace(f"{side}-page", self.page(side).number)

    def link_params(self) -> dict[str, str]:
        linked = super().link_params()
        linked.pop("was", None)
        # Without it, reopening the link would turn a double battle back on.
        return {"doubles": "0"} | linked if self.is_valid() and self._double_battle else linked

    def page(self, side: str) -> Page:
        return Paginator(self.teams[side].members, PAGE_SIZES[side]).get_page(self[f"{side}-page"])

    def members(self, side: str) -> list[Member]:
        page, state = self.page(side), badges_of(self, side) | {"is_player": side == "a"}
        return [
            Member(place, Side.fresh(pokemon, self.rules, self.field, **state))
            for place, pokemon in enumerate(page, page.start_index())
        ]

    def duels(self, rows: list[Member], columns: list[Member]) -> list[list[Duel]]:
        if not self["entry_abilities"]:
            self.warn_of_unset_weather(member.side.fighter for member in rows + columns)
        return [[duel(self._calculation(a.side, b.side)) for b in columns] for a in rows]

    def _calculation(self, a: Side, b: Side) -> Calculation:
        calculation = Calculation(self.rules, self.field, a, b)
        return calculation.on_entry() if self["entry_abilities"] else calculation
