"""The Pokédex's fixed vocabularies, each key with its name in the active language."""

import re
from collections.abc import Mapping
from typing import Any

from dex.lazy_translation import gettext_lazy, pgettext_lazy
from dex.vocabulary.buildings import BUILDINGS

Terms = Mapping[str, Any]  # lazy strings

GAMES: Terms = {
    "ruby-sapphire": gettext_lazy("Ruby and Sapphire"),
    "emerald": gettext_lazy("Emerald"),
    "firered-leafgreen": gettext_lazy("FireRed and LeafGreen"),
}
VERSIONS: Terms = {
    "ruby": gettext_lazy("Ruby"),
    "sapphire": gettext_lazy("Sapphire"),
    "emerald": gettext_lazy("Emerald"),
    "firered": gettext_lazy("FireRed"),
    "leafgreen": gettext_lazy("LeafGreen"),
}
REGIONS: Terms = {"hoenn": "Hoenn", "kanto": "Kanto", "other": pgettext_lazy("region", "Other")}
TYPE_CATEGORIES: Terms = {"physical": gettext_lazy("Physical"), "special": gettext_lazy("Special")}
MOVE_CATEGORIES: Terms = {**TYPE_CATEGORIES, "status": pgettext_lazy("move category", "Status")}
NATURE_STATS: Terms = {
    "atk": gettext_lazy("Attack"),
    "def": gettext_lazy("Defense"),
    "spa": gettext_lazy("Sp. Atk"),
    "spd": gettext_lazy("Sp. Def"),
    "spe": gettext_lazy("Speed"),
}
MOVE_TARGETS: Terms = {
    "selected": gettext_lazy("One chosen Pokémon"),
    "both-foes": gettext_lazy("Both foes"),
    "all-others": gettext_lazy("Every other Pokémon"),
    "random-foe": gettext_lazy("A random foe"),
    "user": gettext_lazy("The user"),
    "foe-side": gettext_lazy("The foe's side"),
    "depends": gettext_lazy("Depends on the move"),
}
MOVE_FLAGS: Terms = {
    "contact": gettext_lazy("Makes contact"),
    "kings-rock": gettext_lazy("King's Rock can add a flinch"),
    "magic-coat": gettext_lazy("Magic Coat bounces it"),
    "mirror-move": gettext_lazy("Mirror Move copies it"),
    "protect": gettext_lazy("Protect blocks it"),
    "snatch": gettext_lazy("Snatch steals it"),
    "sound": gettext_lazy("Is a sound"),
}
POCKETS: Terms = {
    "items": gettext_lazy("Items"),
    "poke-balls": gettext_lazy("Poké Balls"),
    "berries": gettext_lazy("Berries"),
    "machines": gettext_lazy("TMs and HMs"),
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
    "level": gettext_lazy("At a level"),
    "item": gettext_lazy("With an item"),
    "trade": gettext_lazy("By trade"),
    "trade-item": gettext_lazy("By trade, holding an item"),
    "friendship": gettext_lazy("With high friendship"),
    "friendship-day": gettext_lazy("With high friendship, by day"),
    "friendship-night": gettext_lazy("With high friendship, at night"),
    "beauty": gettext_lazy("With high Beauty"),
    "level-atk-gt-def": gettext_lazy("At a level, with Attack above Defense"),
    "level-atk-eq-def": gettext_lazy("At a level, with Attack equal to Defense"),
    "level-atk-lt-def": gettext_lazy("At a level, with Attack below Defense"),
    "level-silcoon": gettext_lazy("At a level, for half of all personalities"),
    "level-cascoon": gettext_lazy("At a level, for the other half of personalities"),
    "level-ninjask": gettext_lazy("At a level, leaving a shell"),
    "level-shedinja": gettext_lazy("At a level, as the shell, with room in the party"),
}
ENCOUNTER_METHODS: Terms = {
    "walk": gettext_lazy("Walking"),
    "surf": gettext_lazy("Surfing"),
    "old-rod": gettext_lazy("Old Rod"),
    "good-rod": gettext_lazy("Good Rod"),
    "super-rod": gettext_lazy("Super Rod"),
    "rock-smash": gettext_lazy("Rock Smash"),
    "seaweed": gettext_lazy("In seaweed"),
    "feebas-tile-fishing": gettext_lazy("Fishing on certain tiles"),
    "static": gettext_lazy("Fixed encounter"),
    "pokeflute": gettext_lazy("Poké Flute"),
    "wailmer-pail": gettext_lazy("Wailmer Pail"),
    "devon-scope": gettext_lazy("Devon Scope"),
    "roaming-grass": gettext_lazy("Roaming, in grass"),
    "roaming-water": gettext_lazy("Roaming, on water"),
    "gift": gettext_lazy("Gift"),
    "gift-egg": gettext_lazy("Gift egg"),
    "npc-trade": gettext_lazy("In-game trade"),
    "colosseum-bonus-disc-us": gettext_lazy("Colosseum bonus disc (US)"),
    "colosseum-bonus-disc-jpn": gettext_lazy("Colosseum bonus disc (Japan)"),
    "pokemon-channel-pal": gettext_lazy("Pokémon Channel (Europe)"),
}
ITEM_SOURCES: Terms = {
    "ground": gettext_lazy("On the ground"),
    "hidden": pgettext_lazy("item", "Hidden"),
    "gift": gettext_lazy("Gift"),
    "shop": gettext_lazy("For sale"),
}
CURRENCIES: Terms = {
    "coins": gettext_lazy("Coins"),
    "battle-points": gettext_lazy("Battle Points"),
    "ash": gettext_lazy("Volcanic ash"),
    "powder": gettext_lazy("Berry Powder"),
}
AI_FLAGS: Terms = {
    "check-bad-move": gettext_lazy("Avoids moves that would fail"),
    "try-to-faint": gettext_lazy("Goes for the knock-out"),
    "check-viability": gettext_lazy("Weighs each move's effect"),
    "setup-first-turn": gettext_lazy("Sets up on the first turn"),
    "risky": gettext_lazy("Takes risks"),
    "prefer-strongest-move": gettext_lazy("Likes moves with no plain power"),
    "prefer-baton-pass": gettext_lazy("Sets up for Baton Pass"),
    "double-battle": gettext_lazy("Minds its partner"),
    "hp-aware": gettext_lazy("Minds both sides' HP"),
    "try-sunny-day-start": gettext_lazy("Opens with Sunny Day"),
}
TRAINER_ROLES: Terms = {
    "rival": gettext_lazy("Rival"),
    "leader": gettext_lazy("Gym Leader"),
    "boss": gettext_lazy("Team boss"),
    "elite-four": gettext_lazy("Elite Four"),
    "champion": gettext_lazy("Champion"),
}
MAP_WEATHERS: Terms = {
    "rain": gettext_lazy("Rain"),
    "sun": gettext_lazy("Sun"),
    "sand": gettext_lazy("Sandstorm"),
    "hail": gettext_lazy("Hail"),
}
PLAYERS: Terms = {"boy": gettext_lazy("The boy"), "girl": gettext_lazy("The girl")}
GENDERS: Terms = {"male": gettext_lazy("Male"), "female": gettext_lazy("Female")}
RULE_SETS: Terms = {"cartridge": gettext_lazy("Cartridge"), **FAN_GAMES}
# The calculator and the Pokédex are always there.
OPTIONAL_SECTIONS: Terms = {
    "run": gettext_lazy("My run"),
    "battle": gettext_lazy("Battle"),
    "tools": gettext_lazy("Tools"),
    "go": "GO",
}
NUMBERED_KINDS: Terms = {
    "species": gettext_lazy("Pokémon"),
    "move": gettext_lazy("Move"),
    "item": gettext_lazy("Item"),
    "location": gettext_lazy("Location"),
    "trainer": gettext_lazy("Trainer"),
    "tutor": gettext_lazy("Tutor’s move"),
}
SET_SOURCES: Terms = {
    "smogon": "Smogon",
    "frontier": gettext_lazy("Battle Frontier"),
    "custom": gettext_lazy("This site's own"),
}
RARE_DAYS = "rare-days"  # Mirage Island's area
_AREAS: Terms = {
    RARE_DAYS: gettext_lazy("Only on the rare days when it appears, off Route 130"),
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
    "gym": gettext_lazy("Gym"),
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
