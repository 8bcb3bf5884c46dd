"""A save state's battle as a link's parameters."""

from collections.abc import Mapping

from battlecalc.fight.model import Fight
from battlecalc.pages.fight_form.battle_params import MAX_OF_AN_ITEM, Bag, stacks_of
from battlecalc.pages.fight_form.writing import fight_params
from battlecalc.playthrough.battles import bag_for


def battle_params(fight: Fight, bag: Mapping[str, int], with_items: bool = False) -> dict[str, str]:
    """For the planner, and for the API's routes that start from a battle under way."""
    usable = bag_for(fight, bag, with_items=with_items)
    counts = {slug: min(count, MAX_OF_AN_ITEM) for slug, count in usable.items()}
    text = Bag("").link_text(stacks_of(counts))
    return fight_params(fight) | ({"bag": text} if text else {})
