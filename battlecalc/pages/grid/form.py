"""The match-up grid's form: two teams."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from django.core.paginator import Page, Paginator
from django.utils.translation import gettext_lazy as _

from battlecalc.engine.calculation import Calculation, Side
from battlecalc.engine.dangers import weathers_of
from battlecalc.engine.duel import Duel, duel
from battlecalc.pages.grid.cells import Judgement, judged
from battlecalc.pages.shared.field import FieldForm, FieldInputs
from battlecalc.pages.shared.side import LAST_STATE, BadgeInputs
from battlecalc.pages.shared.teams import Team, TeamInputs, team_from, team_group
from dex.mechanics.conditions import Weather
from dex.web.inputs import optional, param
from dex.web.params import Flag, Integer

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


_PAGE = Integer(_("Page"), 1, 10_000, default=1)


class GridInputs(FieldInputs):
    a: TeamInputs = team_group("a")
    b: TeamInputs = team_group("b")
    a_page: int = param(_PAGE, "a-page")
    b_page: int = param(_PAGE, "b-page")
    entry_abilities: bool = param(Flag(_("Intimidate and weather abilities fire on entry")))
    was: str | None = optional(LAST_STATE)


def follow_trainers(
    inputs: GridInputs, teams: Mapping[str, Team], says_doubles: bool
) -> GridInputs:
    """A trainer who was just picked has no badges, and decides whether the battle is double."""
    trainers = [teams[side].trainer for side in "ab"]
    now = [trainer.slug if trainer else "" for trainer in trainers]
    is_double = any(trainer and trainer.double for trainer in trainers)
    before = (inputs.was or "").split(",")
    inputs = replace(inputs, was=",".join(now))
    if len(before) != len(now):  # A link has no snapshot.
        return inputs if says_doubles else replace(inputs, doubles=is_double)
    if now[0] and now[0] != before[0]:
        inputs = replace(inputs, a=replace(inputs.a, badges=BadgeInputs()))
    if now[1] and now[1] != before[1]:
        inputs = replace(inputs, b=replace(inputs.b, badges=BadgeInputs()))
    return inputs if now == before else replace(inputs, doubles=is_double)


class GridForm(FieldForm):
    inputs: GridInputs
    example = {"a-team": _EXAMPLE_TEAM, "b-trainer": "emerald-roxanne-1"}

    def team_inputs(self, side: str) -> TeamInputs:
        return self.inputs.a if side == "a" else self.inputs.b

    def clean(self) -> None:
        self.teams = {side: team_from(self, side, self.team_inputs(side)) for side in "ab"}
        self.update(follow_trainers(self.inputs, self.teams, "doubles" in self.typed))
        a_page, b_page = (self.page(side).number for side in "ab")
        self.update(replace(self.inputs, a_page=a_page, b_page=b_page))

    def link_params(self) -> dict[str, str]:
        linked = super().link_params()
        linked.pop("was", None)
        trainers = (self.inputs.a.trainer, self.inputs.b.trainer)
        if any(trainer and trainer.double for trainer in trainers):
            # Without it, reopening the link would turn a double battle back on.
            linked.setdefault("doubles", "0")
        return linked

    def page(self, side: str) -> Page:
        number = self.inputs.a_page if side == "a" else self.inputs.b_page
        return Paginator(self.teams[side].members, PAGE_SIZES[side]).get_page(number)

    def members(self, side: str) -> list[Member]:
        page = self.page(side)
        state = self.team_inputs(side).badges.as_state() | {"is_player": side == "a"}
        return [
            Member(place, Side.fresh(pokemon, self.rules, self.field, **state))
            for place, pokemon in enumerate(page, page.start_index())
        ]

    def duels(self, rows: list[Member], columns: list[Member]) -> list[list[Duel]]:
        if not self.inputs.entry_abilities:
            self.warn_of_unset_weather(member.side.fighter for member in rows + columns)
        return [[duel(self._calculation(a.side, b.side)) for b in columns] for a in rows]

    def _calculation(self, a: Side, b: Side) -> Calculation:
        calculation = Calculation(self.rules, self.field, a, b)
        return calculation.on_entry() if self.inputs.entry_abilities else calculation

    def cells(self, duels: list[Duel]) -> list[Judgement]:
        """A row of duels in words."""
        partners = duels if self.inputs.doubles else []
        return [
            judged(each, self._foes_weathers, [other for other in partners if other is not each])
            for each in duels
        ]

    @cached_property
    def _foes_weathers(self) -> list[Weather]:
        return weathers_of(self.teams["b"].members)
