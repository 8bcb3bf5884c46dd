"""A run to try the pages on: Emerald, just before the fourth gym."""

from dataclasses import replace

from battlecalc.fight.member import PartyMember
from battlecalc.formats.paste import write_member
from battlecalc.playthrough.model import ANY_BOX, BY_HAND, Catch, Playthrough
from battlecalc.playthrough.owned import as_caught
from battlecalc.playthrough.progress import StoryProgress, badge_of
from dex.catalog import Catalog
from dex.catalog.examples import example_version
from dex.records import NO_ITEM
from dex.stats import Stats
from dex.translation import gettext as _

_NEXT_BADGE = 4
_IVS = Stats.all(15)
# Each one's species, level, place, item and fate.
_POKEMON = (
    ("grovyle", 26, "", "miracle-seed", "party"),
    ("mightyena", 25, "hoenn-route-101", "", "party"),
    ("swellow", 25, "petalburg-woods", "silk-scarf", "party"),
    ("hariyama", 25, "granite-cave", "", "party"),
    ("beautifly", 22, "hoenn-route-104", "oran-berry", "party"),
    ("marill", 17, "hoenn-route-117", "", "boxed"),
    ("geodude", 18, "hoenn-route-111", "", "boxed"),
    ("tentacool", 15, "dewford-town", "", "boxed"),
    ("wingull", 14, "hoenn-route-103", "", "boxed"),
    ("electrike", 13, "hoenn-route-110", "", "boxed"),
    ("numel", 16, "hoenn-route-112", "", "boxed"),
    ("kirlia", 21, "hoenn-route-102", "", "dead"),
)
_BAG = {
    **dict.fromkeys(("tm08", "tm09", "tm28", "tm34", "tm39", "tm47", "hm04", "hm06"), 1),
    "super-potion": 4,
    "rawst-berry": 2,
    "oran-berry": 3,
    "soft-sand": 1,
    "heart-scale": 1,
}


def example_playthrough(catalog: Catalog) -> Playthrough:
    """Without whatever an admin has deleted."""
    playthrough = Playthrough(
        name=_("Example run"),
        version=example_version(catalog).slug,
        starter="treecko",
        missed={"hoenn-route-116": "abra"},
        bag=dict(_BAG),
        pc_items={"quick-claw": 1},
        is_example=True,
    )
    progress = StoryProgress(playthrough, catalog)
    gym = next((n for n, each in enumerate(progress.story) if badge_of(each) == _NEXT_BADGE), 0)
    playthrough.beaten = [each.slug for each in progress.story[:gym]]
    for slug, level, place, item, fate in _POKEMON:
        if species := catalog.species.get(slug):
            caught = as_caught(species, level, progress.game.slug, catalog)
            pokemon = replace(caught, ivs=_IVS, item=catalog.items.get(item, NO_ITEM))
            text, box = write_member(PartyMember(pokemon)), None if fate == "party" else ANY_BOX
            playthrough.pokemon.append(Catch(BY_HAND + slug, text, place, box, dead=fate == "dead"))
    return playthrough
