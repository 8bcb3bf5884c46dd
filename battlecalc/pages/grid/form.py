"""The match-up grid's form: two teams."""

from dataclasses import replace

from battlecalc.pages.fight_form import checks
from battlecalc.pages.fight_form.form import FightForm
from battlecalc.pages.fight_form.inputs import FightInputs
from battlecalc.pages.fight_form.side_inputs import SideInputs, side_group
from battlecalc.pages.fight_form.team_paste import TEAM
from battlecalc.presenters.grid import Grid
from dex.lazy_translation import gettext_lazy
from dex.translation import gettext as _
from dex.web.inputs import param
from dex.web.params import Flag, Integer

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


_PAGE = Integer(gettext_lazy("Page"), 1, 10_000, default=1)
_WHOLE_BOX = replace(TEAM, most=None)


class GridInputs(FightInputs):
    a: SideInputs = side_group("a", required=False, team=_WHOLE_BOX)
    b: SideInputs = side_group("b", required=False, team=_WHOLE_BOX)
    a_page: int = param(_PAGE, "a-page")
    b_page: int = param(_PAGE, "b-page")
    entry_abilities: bool = param(
        Flag(gettext_lazy("Intimidate and weather abilities fire on entry"))
    )
    figures: bool = param(Flag(gettext_lazy("Show the figures")))
    verdicts: bool = param(Flag(gettext_lazy("Wait for the verdicts")))  # For want of scripts.


class VerdictsInputs(GridInputs):
    part: int = param(Integer(gettext_lazy("Part"), 0, 10_000, default=0))
    grid_id: int = param(Integer(gettext_lazy("Grid"), 0, 2**32, default=0))


class GridForm(FightForm):
    inputs: GridInputs
    example = {"a-team": _EXAMPLE_TEAM, "b-trainer": "emerald-roxanne-1"}
    takes_parties = True
    shows_circumstances = True
    shows_sets = False
    hidden_params = frozenset({"a-page", "b-page"})

    def clean(self) -> None:
        inputs = self.inputs
        self.grid = grid = Grid(self.fight, inputs.a_page, inputs.b_page, inputs.entry_abilities)
        if not inputs.entry_abilities:
            checks.warn_of_unset_weather(self, (h.side.fighter for h in grid.rows + grid.columns))
        # Where the browser is about to send the team that it kept, the page number must last.
        if not any(team and team.is_in_the_browser for team in self.pasted_teams().values()):
            self.update(replace(inputs, a_page=grid.a_page.number, b_page=grid.b_page.number))


class VerdictsForm(GridForm):
    """What a grid that is already on the page sends, for one part of its verdicts."""

    inputs: VerdictsInputs

    def clean(self) -> None:
        super().clean()
        if self.inputs.part >= len(self.grid.parts):
            self.add_error("part", _("The grid has no such part."))
