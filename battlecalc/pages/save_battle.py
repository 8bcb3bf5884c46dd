"""The bag that a save state's battle has, as a link's parameter."""

from collections.abc import Mapping

from battlecalc.fight.model import Fight
from battlecalc.pages.fight_form.battle_params import Bag, stacks_of
from battlecalc.playthrough.battles import bag_for


def bag_params(fight: Fight, bag: Mapping[str, int], with_items: bool = False) -> dict[str, str]:
    text = Bag("").link_text(stacks_of(bag_for(fight, bag, with_items=with_items)))
    return {"bag": text} if text else {}
