"""When a player reaches each place that has Pokémon, and each way of meeting them.

A split counts as a trainer's does: the gym that comes next, 9 for the League and 10 after it.
All of this is model-written, from knowledge of the games.
"""

from dex.catalog.shipped import shipped_catalog
from dex.records import REGION_OF_GAME, Encounter, Location

AFTER_THE_LEAGUE = 10

# Each number is the split of the places that follow it.
_HOENN = """
1 hoenn-route-101 hoenn-route-103 hoenn-route-102 petalburg-city hoenn-route-104 petalburg-woods
rustboro-city hoenn-route-116 rusturf-tunnel
2 dewford-town hoenn-route-106 granite-cave hoenn-route-107 hoenn-route-109 slateport-city
hoenn-route-110
3 hoenn-route-117 hoenn-route-118 hoenn-route-111
4 hoenn-route-112 fiery-path hoenn-route-113 hoenn-route-114 meteor-falls
2 hoenn-route-115
4 jagged-pass lavaridge-town
5 mirage-tower
6 hoenn-route-105 hoenn-route-108 abandoned-ship new-mauville hoenn-route-119 fortree-city
hoenn-route-120 hoenn-route-121 hoenn-safari-zone lilycove-city hoenn-route-122 mt-pyre
hoenn-route-123
7 magma-hideout team-magma-hideout team-aqua-hideout hoenn-route-124 mossdeep-city hoenn-route-125
shoal-cave hoenn-route-127 hoenn-route-128
8 seafloor-cavern hoenn-route-126 sootopolis-city cave-of-origin
7 hoenn-route-129 hoenn-route-130 hoenn-route-131
8 sky-pillar
7 pacifidlog-town hoenn-route-132 hoenn-route-133 hoenn-route-134
8 desert-ruins island-cave ancient-tomb ever-grande-city
9 hoenn-victory-road
"""
_KANTO = """
1 pallet-town kanto-route-1 viridian-city kanto-route-22 kanto-route-2 viridian-forest
2 kanto-route-3 mt-moon kanto-route-4 cerulean-city kanto-route-24 kanto-route-25 kanto-route-5
kanto-underground-path kanto-route-6 vermilion-city ss-anne kanto-route-11 digletts-cave
3 kanto-route-9 kanto-route-10
4 rock-tunnel kanto-route-8 kanto-route-7 celadon-city
5 pokemon-tower kanto-route-12 kanto-route-13 kanto-route-14 kanto-route-15
4 kanto-route-16
5 kanto-route-17 kanto-route-18 fuchsia-city kanto-safari-zone saffron-city silph-co
6 kanto-power-plant kanto-sea-route-19 kanto-sea-route-20 seafoam-islands cinnabar-island
pokemon-mansion
8 one-island treasure-beach kindle-road mt-ember cape-brink three-isle-port bond-bridge berry-forest
6 kanto-sea-route-21
9 kanto-route-23 kanto-victory-road-2
"""
_METHODS = {
    "hoenn": {
        "old-rod": 2,
        "rock-smash": 4,
        "surf": 6,
        "good-rod": 6,
        "devon-scope": 6,
        "super-rod": 7,
        "seaweed": 8,
    },
    "kanto": {
        "old-rod": 2,
        "good-rod": 5,
        "super-rod": 5,
        "pokeflute": 5,
        "surf": 6,
        "rock-smash": 8,
    },
}
# The parts that open later than their place: each by its area, its method or its version.
_LATER_PARTS = {
    "rustboro-city": {"gift": 5},
    "hoenn-route-111": {"walk": 5},
    "hoenn-route-115": {"walk": 6},
    "hoenn-route-118": {"walk": 6},
    "meteor-falls": {"back": 9, "b1f": 9, "backsmall-room": 9, "Steven's Cave": 10},
    "hoenn-safari-zone": {"expansion-south": 10, "expansion-north": 10},
    "mossdeep-city": {"stevens-house": 10},
    "sky-pillar": {"ruby": 10, "sapphire": 10},
    "kanto-route-2": {"npc-trade": 3},
    "mt-ember": dict.fromkeys(
        ("1f-cave-behind-team-rocket", "b1f", "b2f", "b3f", "Stairs B1F", "Stairs B2F"), 10
    ),
}


def _splits(text: str) -> dict[str, int]:
    splits, split = {}, 1
    for word in text.split():
        if word.isdecimal():
            split = int(word)
        else:
            splits[word] = split
    return splits


# The places up to the League, in the order of the story, each with its split.
ITINERARY = _splits(_HOENN + _KANTO)


def opening_split(encounter: Encounter, location: Location, game: str) -> int:
    """Nothing is known of a fan game's story or of an added place, so those are always open."""
    if game not in REGION_OF_GAME:
        return 1
    is_added = location.edited or location.slug not in shipped_catalog().locations
    parts = _LATER_PARTS.get(location.slug, {})
    return max(
        ITINERARY.get(location.slug, 1 if is_added else AFTER_THE_LEAGUE),
        _METHODS[REGION_OF_GAME[game]].get(encounter.method, 1),
        *(parts.get(each, 1) for each in (encounter.area, encounter.method, encounter.version)),
    )
