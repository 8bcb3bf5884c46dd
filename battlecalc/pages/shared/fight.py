"""The form of a page that works on whole parties, such as the grid."""

from collections.abc import Mapping
from typing import ClassVar

from battlecalc.pages.shared import party
from battlecalc.pages.shared.field import FIELD_PARAMS, FieldInputs
from battlecalc.pages.shared.side import BADGES, SideInputs, side_group
from battlecalc.pages.shared.sides_form import MATCHUP_PARAMS, SidesForm
from battlecalc.pages.shared.story_inputs import StoryInputs
from dex.catalog import Catalog
from dex.web.inputs import group

# What `party_card` draws. The rest of a side rides in the form unseen.
_ON_A_PARTY_CARD = ("team", "trainer", "bosses", *BADGES)
# How the names start of the parameters that make up a set.
_OF_A_SET = (
    *("species", "level", "nature", "ability", "item", "move", "gender", "friendship", "nickname"),
    *("shiny", "iv_", "ev_", "stat_", "riv_", "ntv_", "base_", "type", "from"),
)


class FightInputs(FieldInputs):
    a: SideInputs = side_group("a", required=False)
    b: SideInputs = side_group("b", required=False)
    story: StoryInputs = group(StoryInputs)


class FightForm(SidesForm):
    """Either side may be a team, a trainer, one Pokémon or nobody: see `party` and `lined_up`."""

    inputs: FightInputs
    example: ClassVar[Mapping[str, str]] = {}
    # Whether the page draws each side with `side_card`, and not with `party_card`.
    draws_sides: ClassVar[bool] = True
    draws_field: ClassVar[bool] = True

    def __init__(self, data: Mapping[str, str], catalog: Catalog, whole_page: bool = False) -> None:
        super().__init__(_without_stray_sets(data), catalog, whole_page)

    def prepare(self) -> None:
        super().prepare()
        if self.whole_page and not self.draws_sides and not self.errors:
            # The team's text is on show, so it must hold the edits to the member that is out.
            sides = {letter: self.side(letter) for letter in self.sides}
            put_away = {
                letter: party.put_away(side, self.catalog)
                for letter, side in sides.items()
                if side.team
            }
            self._update_sides(put_away, [])

    def _leave_hints(self, letter: str) -> None:
        if self.draws_sides:
            super()._leave_hints(letter)

    def _is_out_of_sight(self, name: str) -> bool:
        return self.draws_sides and super()._is_out_of_sight(name)

    def _rides_unseen(self, name: str) -> bool:
        if self.draws_sides:
            return super()._rides_unseen(name)
        if name in FIELD_PARAMS:
            return not self.draws_field
        is_drawn = name in self.params and name.rpartition("-")[2] in _ON_A_PARTY_CARD
        return name in MATCHUP_PARAMS and not is_drawn


def _without_stray_sets(data: Mapping[str, str]) -> Mapping[str, str]:
    """In a link, a set beside a team counts only if a slot says whose it is."""
    stray = tuple(
        f"{side}-{name}"
        for side in "ab"
        if data.get(f"{side}-team") and not (data.get(f"{side}-slot") or data.get(f"{side}-was"))
        for name in _OF_A_SET
    )
    return {name: text for name, text in data.items() if not name.startswith(stray)}
