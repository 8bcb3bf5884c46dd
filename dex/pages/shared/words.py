"""The Pokédex's facts put into words."""

import re

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from dex.catalog import Catalog
from dex.mechanics.attacks import CHANGING_TYPE_EFFECTS
from dex.mechanics.category import category_of
from dex.records import VARIABLE_POWER, Move, Species
from dex.stats import Stat, Stats
from dex.web.labels import CATEGORIES, GENDERS, STAT_ABBREVIATIONS
from dex.web.numbers import decimal

_FLOOR = re.compile(r"(b?)([0-9]+)f")
_ROOM = re.compile(r"room-([0-9]+)")
_AREAS = {
    "1f-cave-behind-team-rocket": gettext_lazy("1F, cave behind Team Rocket"),
    "1fsmall-room": gettext_lazy("1F, small room"),
    "apex": gettext_lazy("Apex"),
    "area": gettext_lazy("Main area"),
    "area-1-east": gettext_lazy("Area 1, east"),
    "area-2-north": gettext_lazy("Area 2, north"),
    "area-3-west": gettext_lazy("Area 3, west"),
    "back": gettext_lazy("Back room"),
    "backsmall-room": gettext_lazy("Small back room"),
    "cave": gettext_lazy("Cave"),
    "celadon-mansion": gettext_lazy("Celadon Mansion"),
    "cinnabar-lab": gettext_lazy("Pokémon Lab"),
    "entrance": gettext_lazy("Entrance"),
    "expansion-north": gettext_lazy("North expansion"),
    "expansion-south": gettext_lazy("South expansion"),
    "fighting-dojo": gettext_lazy("Fighting Dojo"),
    "high-tide": gettext_lazy("High tide"),
    "inside": gettext_lazy("Inside"),
    "item-rooms": gettext_lazy("Item rooms"),
    "low-tide": gettext_lazy("Low tide"),
    "middle": gettext_lazy("Central area"),
    "neacro-bike-area": gettext_lazy("North-east, by Acro Bike"),
    "north-towards-pewter-city": gettext_lazy("North, towards Pewter City"),
    "nwmach-bike-area": gettext_lazy("North-west, by Mach Bike"),
    "outside": gettext_lazy("Outside"),
    "pokemon-center": gettext_lazy("Pokémon Center"),
    "prize-corner": gettext_lazy("Prize Corner"),
    "se": gettext_lazy("South-east"),
    "silph-co-7f": gettext_lazy("Silph Co., 7F"),
    "south-towards-viridian-city": gettext_lazy("South, towards Viridian City"),
    "stevens-house": gettext_lazy("Steven’s house"),
    "summit": gettext_lazy("Summit"),
    "sw": gettext_lazy("South-west"),
    "underwater": gettext_lazy("Underwater"),
    "waterfall": gettext_lazy("By the waterfall"),
    "weather-institute": gettext_lazy("Weather Institute"),
}

# The experience that each growth rate needs for level 100.
TOTAL_EXPERIENCE = {
    "erratic": 600_000,
    "fast": 800_000,
    "medium-fast": 1_000_000,
    "medium-slow": 1_059_860,
    "slow": 1_250_000,
    "fluctuating": 1_640_000,
}


def area_name(area: str) -> str:
    if floor := _FLOOR.fullmatch(area):
        return (_("B%(floor)sF") if floor[1] else _("%(floor)sF")) % {"floor": floor[2]}
    if room := _ROOM.fullmatch(area):
        return _("Room %(number)s") % {"number": room[1]}
    return str(_AREAS.get(area) or area[:1].upper() + area[1:].replace("-", " "))


def number_of(species: Species) -> str:
    return f"#{species.number:03}"


def category_name(move: Move, catalog: Catalog) -> str:
    follows_its_type = move.effect in CHANGING_TYPE_EFFECTS and not catalog.split_by_move
    return _("Varies") if follows_its_type else str(CATEGORIES[category_of(move, catalog)])


def power_of(move: Move) -> str:
    return _("Varies") if move.power == VARIABLE_POWER else str(move.power or "—")


def accuracy_of(move: Move) -> str:
    return f"{move.accuracy}%" if move.accuracy else "—"


def spread_of(values: Stats) -> str:
    """Such as "252 Atk / 4 SpD", without the zeros."""
    return " / ".join(f"{values[stat]} {STAT_ABBREVIATIONS[stat]}" for stat in Stat if values[stat])


def size_of(species: Species) -> str:
    return f"{decimal(species.height_dm / 10)} m · {decimal(species.weight_hg / 10)} kg"


def genders_of(species: Species) -> str:
    if species.percent_female is None:
        return str(GENDERS[species.usual_gender])
    shares = ((100 - species.percent_female, "♂"), (species.percent_female, "♀"))
    return " · ".join(
        f"{sign} {decimal(share, 1 if share % 1 else 0)}%" for share, sign in shares if share
    )
