"""The order in which a player reaches the places that have Pokémon, up to the League.

It is model-written, from knowledge of the games.
"""

_HOENN = """
hoenn-route-101 hoenn-route-103 hoenn-route-102 petalburg-city hoenn-route-104 petalburg-woods
rustboro-city hoenn-route-116 rusturf-tunnel dewford-town hoenn-route-106 granite-cave
hoenn-route-107 hoenn-route-109 slateport-city hoenn-route-110 hoenn-route-117 hoenn-route-118
hoenn-route-111 hoenn-route-112 fiery-path hoenn-route-113 hoenn-route-114 meteor-falls
hoenn-route-115 jagged-pass lavaridge-town mirage-tower hoenn-route-105 hoenn-route-108
abandoned-ship new-mauville hoenn-route-119 fortree-city hoenn-route-120 hoenn-route-121
hoenn-safari-zone lilycove-city hoenn-route-122 mt-pyre hoenn-route-123 magma-hideout
team-magma-hideout team-aqua-hideout hoenn-route-124 mossdeep-city hoenn-route-125 shoal-cave
hoenn-route-127 hoenn-route-128 seafloor-cavern hoenn-route-126 sootopolis-city cave-of-origin
hoenn-route-129 hoenn-route-130 hoenn-route-131 sky-pillar pacifidlog-town hoenn-route-132
hoenn-route-133 hoenn-route-134 desert-ruins island-cave ancient-tomb ever-grande-city
hoenn-victory-road
"""
_KANTO = """
pallet-town kanto-route-1 viridian-city kanto-route-22 kanto-route-2 viridian-forest
kanto-route-3 mt-moon kanto-route-4 cerulean-city kanto-route-24 kanto-route-25 kanto-route-5
kanto-underground-path kanto-route-6 vermilion-city ss-anne kanto-route-11 digletts-cave
kanto-route-9 kanto-route-10 rock-tunnel kanto-route-8 kanto-route-7 celadon-city pokemon-tower
kanto-route-12 kanto-route-13 kanto-route-14 kanto-route-15 kanto-route-16 kanto-route-17
kanto-route-18 fuchsia-city kanto-safari-zone saffron-city silph-co kanto-power-plant
kanto-sea-route-19 kanto-sea-route-20 seafoam-islands cinnabar-island pokemon-mansion
one-island treasure-beach kindle-road mt-ember cape-brink three-isle-port bond-bridge
berry-forest kanto-sea-route-21 kanto-route-23 kanto-victory-road-2
"""
ITINERARY = (*_HOENN.split(), *_KANTO.split())
