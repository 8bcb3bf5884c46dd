"""The form of a page that looks at my party alone. The foe's side of the fight passes through."""

from battlecalc.pages.shared.field import FieldInputs
from battlecalc.pages.shared.fight import FightForm
from battlecalc.pages.shared.side import SideInputs, side_group

_EXAMPLE_TEAM = """Tyranitar @ Leftovers
EVs: 252 Atk / 252 Spe
Jolly Nature
- Dragon Dance
- Rock Slide
- Earthquake
- Hidden Power [Bug]

Skarmory @ Leftovers
EVs: 252 HP / 252 SpD
Careful Nature
- Spikes
- Drill Peck

Swampert @ Leftovers
EVs: 252 HP / 216 Def
Relaxed Nature
- Earthquake
- Ice Beam
- Hydro Pump

Gengar @ Leftovers
EVs: 252 SpA / 252 Spe
Timid Nature
- Thunderbolt
- Ice Punch
"""


class OwnPartyInputs(FieldInputs):
    a: SideInputs = side_group("a", required=False)


class OwnPartyForm(FightForm):
    inputs: OwnPartyInputs  # type: ignore[assignment]
    example = {"a-team": _EXAMPLE_TEAM}
    sides = ("a",)
    draws_sides = False
    is_of_the_fight = True
