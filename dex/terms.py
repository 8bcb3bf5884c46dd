"""The Pokédex's fixed vocabularies, each key with its name in the active language."""

import re
from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from dex.buildings import BUILDINGS

Terms = Mapping[str, Any]  # lazy strings

GAMES: Terms = {
    "ruby-sapphire": _("Ruby and Sapphire"),
    "emerald": _("Emerald"),
    "firered-leafgreen": _("FireRed and LeafGreen"),
}
VERSIONS: Terms = {
    "ruby": _("Ruby"),
    "sapphire": _("Sapphire"),
    "emerald": _("Emerald"),
    "firered": _("FireRed"),
    "leafgreen": _("LeafGreen"),
}
REGIONS: Terms = {"hoenn": "Hoenn", "kanto": "Kanto", "other": pgettext_lazy("region", "Other")}
TYPE_CATEGORIES: Terms = {"physical": _("Physical"), "special": _("Special")}
MOVE_CATEGORIES: Terms = {**TYPE_CATEGORIES, "status": pgettext_lazy("move category", "Status")}
NATURE_STATS: Terms = {
    "atk": _("Attack"),
    "def": _("Defense"),
    "spa": _("Sp. Atk"),
    "spd": _("Sp. Def"),
    "spe": _("Speed"),
}
MOVE_TARGETS: Terms = {
    "selected": _("One chosen Pokémon"),
    "both-foes": _("Both foes"),
    "all-others": _("Every other Pokémon"),
    "random-foe": _("A random foe"),
    "user": _("The user"),
    "foe-side": _("The foe's side"),
    "depends": _("Depends on the move"),
}
MOVE_FLAGS: Terms = {
    "contact": _("Makes contact"),
    "kings-rock": _("King's Rock can add a flinch"),
    "magic-coat": _("Magic Coat bounces it"),
    "mirror-move": _("Mirror Move copies it"),
    "protect": _("Protect blocks it"),
    "snatch": _("Snatch steals it"),
    "sound": _("Is a sound"),
}
POCKETS: Terms = {
    "items": _("Items"),
    "poke-balls": _("Poké Balls"),
    "berries": _("Berries"),
    "machines": _("TMs and HMs"),
}
FAN_GAMES: Terms = {"limbo": "Limbo", "reloaded": "Reloaded"}
GROWTH_RATES: Terms = {
    "erratic": pgettext_lazy("growth", "Erratic"),
    "fast": pgettext_lazy("growth", "Fast"),
    "medium-fast": pgettext_lazy("growth", "Medium fast"),
    "medium-slow": pgettext_lazy("growth", "Medium slow"),
    "slow": pgettext_lazy("growth", "Slow"),
    "fluctuating": pgettext_lazy("growth", "Fluctuating"),
}
EGG_GROUPS: Terms = {
    "monster": pgettext_lazy("egg group", "Monster"),
    "water-1": pgettext_lazy("egg group", "Water 1"),
    "water-2": pgettext_lazy("egg group", "Water 2"),
    "water-3": pgettext_lazy("egg group", "Water 3"),
    "bug": pgettext_lazy("egg group", "Bug"),
    "flying": pgettext_lazy("egg group", "Flying"),
    "field": pgettext_lazy("egg group", "Field"),
    "fairy": pgettext_lazy("egg group", "Fairy"),
    "grass": pgettext_lazy("egg group", "Grass"),
    "human-like": pgettext_lazy("egg group", "Human-Like"),
    "mineral": pgettext_lazy("egg group", "Mineral"),
    "amorphous": pgettext_lazy("egg group", "Amorphous"),
    "dragon": pgettext_lazy("egg group", "Dragon"),
    "ditto": "Ditto",
    "undiscovered": pgettext_lazy("egg group", "Undiscovered"),
}
LEARNING_METHODS: Terms = {
    "level": pgettext_lazy("learned by", "Level"),
    "machine": pgettext_lazy("learned by", "TM or HM"),
    "tutor": pgettext_lazy("learned by", "Tutor"),
    "egg": pgettext_lazy("learned by", "Egg"),
}
EVOLUTION_METHODS: Terms = {
    "level": _("At a level"),
    "item": _("With an item"),
    "trade": _("By trade"),
    "trade-item": _("By trade, holding an item"),
    "friendship": _("With high friendship"),
    "friendship-day": _("With high friendship, by day"),
    "friendship-night": _("With high friendship, at night"),
    "beauty": _("With high Beauty"),
    "level-atk-gt-def": _("At a level, with Attack above Defense"),
    "level-atk-eq-def": _("At a level, with Attack equal to Defense"),
    "level-atk-lt-def": _("At a level, with Attack below Defense"),
    "level-silcoon": _("At a level, for half of all personalities"),
    "level-cascoon": _("At a level, for the other half of personalities"),
    "level-ninjask": _("At a level, leaving a shell"),
    "level-shedinja": _("At a level, as the shell, with room in the party"),
}
ENCOUNTER_METHODS: Terms = {
    "walk": _("Walking"),
    "surf": _("Surfing"),
    "old-rod": _("Old Rod"),
    "good-rod": _("Good Rod"),
    "super-rod": _("Super Rod"),
    "rock-smash": _("Rock Smash"),
    "seaweed": _("In seaweed"),
    "feebas-tile-fishing": _("Fishing on certain tiles"),
    "static": _("Fixed encounter"),
    "pokeflute": _("Poké Flute"),
    "wailmer-pail": _("Wailmer Pail"),
    "devon-scope": _("Devon Scope"),
    "roaming-grass": _("Roaming, in grass"),
    "roaming-water": _("Roaming, on water"),
    "gift": _("Gift"),
    "gift-egg": _("Gift egg"),
    "npc-trade": _("In-game trade"),
    "colosseum-bonus-disc-us": _("Colosseum bonus disc (US)"),
    "colosseum-bonus-disc-jpn": _("Colosseum bonus disc (Japan)"),
    "pokemon-channel-pal": _("Pokémon Channel (Europe)"),
}
ITEM_SOURCES: Terms = {
    "ground": _("On the ground"),
    "hidden": pgettext_lazy("item", "Hidden"),
    "gift": _("Gift"),
    "shop": _("For sale"),
}
AI_FLAGS: Terms = {
    "check-bad-move": _("Avoids moves that would fail"),
    "try-to-faint": _("Goes for the knock-out"),
    "check-viability": _("Weighs each move's effect"),
    "setup-first-turn": _("Sets up on the first turn"),
    "risky": _("Takes risks"),
    "prefer-strongest-move": _("Likes moves with no plain power"),
    "prefer-baton-pass": _("Sets up for Baton Pass"),
    "double-battle": _("Minds its partner"),
    "hp-aware": _("Minds both sides' HP"),
    "try-sunny-day-start": _("Opens with Sunny Day"),
}
TRAINER_ROLES: Terms = {
    "rival": _("Rival"),
    "leader": _("Gym Leader"),
    "boss": _("Team boss"),
    "elite-four": _("Elite Four"),
    "champion": _("Champion"),
}
MAP_WEATHERS: Terms = {
    "rain": _("Rain"),
    "sun": _("Sun"),
    "sand": _("Sandstorm"),
    "hail": _("Hail"),
}
PLAYERS: Terms = {"boy": _("The boy"), "girl": _("The girl")}
GENDERS: Terms = {"male": _("Male"), "female": _("Female")}
RULE_SETS: Terms = {"cartridge": _("Cartridge"), **FAN_GAMES}
# The calculator and the Pokédex are always there.
OPTIONAL_SECTIONS: Terms = {
    "run": _("My run"),
    "battle": _("Battle"),
    "tools": _("Tools"),
    "go": "GO",
}
NUMBERED_KINDS: Terms = {
    "species": _("Pokémon"),
    "move": _("Move"),
    "item": _("Item"),
    "location": _("Location"),
    "trainer": _("Trainer"),
}
SET_SOURCES: Terms = {
    "smogon": "Smogon",
    "frontier": _("Battle Frontier"),
    "custom": _("This site's own"),
}
_AREAS: Terms = {
    "1f-cave-behind-team-rocket": _("1F, cave behind Team Rocket"),
    "1fsmall-room": _("1F, small room"),
    "apex": _("Apex"),
    "area": _("Main area"),
    "area-1-east": _("Area 1, east"),
    "area-2-north": _("Area 2, north"),
    "area-3-west": _("Area 3, west"),
    "back": _("Back room"),
    "backsmall-room": _("Small back room"),
    "cave": _("Cave"),
    "celadon-mansion": _("Celadon Mansion"),
    "cinnabar-lab": _("Pokémon Lab"),
    "entrance": _("Entrance"),
    "expansion-north": _("North expansion"),
    "expansion-south": _("South expansion"),
    "fighting-dojo": _("Fighting Dojo"),
    "gym": _("Gym"),
    "high-tide": _("High tide"),
    "inside": _("Inside"),
    "item-rooms": _("Item rooms"),
    "low-tide": _("Low tide"),
    "middle": _("Central area"),
    "neacro-bike-area": _("North-east, by Acro Bike"),
    "north-towards-pewter-city": _("North, towards Pewter City"),
    "nwmach-bike-area": _("North-west, by Mach Bike"),
    "outside": _("Outside"),
    "pokemon-center": _("Pokémon Center"),
    "prize-corner": _("Prize Corner"),
    "se": _("South-east"),
    "silph-co-7f": _("Silph Co., 7F"),
    "south-towards-viridian-city": _("South, towards Viridian City"),
    "stevens-house": _("Steven’s house"),
    "summit": _("Summit"),
    "sw": _("South-west"),
    "underwater": _("Underwater"),
    "waterfall": _("By the waterfall"),
    "weather-institute": _("Weather Institute"),
}
_NUMBERED_AREAS: Terms = {
    r"(\d+)f": pgettext_lazy("area", "%(number)sF"),
    r"b(\d+)f": pgettext_lazy("area", "B%(number)sF"),
    r"room-(\d+)": pgettext_lazy("area", "Room %(number)s"),
    r"([a-z])": pgettext_lazy("area", "Area %(number)s"),
}


def area_key(text: str) -> str:
    """A part of a place as we store it: by its key if it has one, and so a translation."""
    key = text.lower().replace(" ", "-")
    is_numbered = any(re.fullmatch(pattern, key) for pattern in _NUMBERED_AREAS)
    return key if is_numbered or key in _AREAS else text


def area_name(area: str) -> str:
    """The name of an encounter's area. One that an admin made up is shown as they wrote it."""
    for pattern, name in _NUMBERED_AREAS.items():
        if match := re.fullmatch(pattern, area):
            return str(name % {"number": match[1].upper()})
    if area in _AREAS:
        return str(_AREAS[area])
    return re.sub(r"B?\d+F\b|\D+?(?= B?\d|$)", _part_of_an_area, area)


def _part_of_an_area(match: re.Match[str]) -> str:
    """A floor, or the words before a number, in a name such as "Department Store 2F"."""
    words = match[0].strip()
    is_floor = re.fullmatch(r"B?\d+F", words)
    return match[0].replace(
        words, area_name(words.lower()) if is_floor else str(BUILDINGS.get(words, words))
    )
