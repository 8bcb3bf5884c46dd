"""The words for the engine's conditions, in the active language."""

from battlecalc.engine.conditions import BattleStyle, Difficulty, Status, Terrain, Weather
from dex.lazy_translation import gettext_lazy, pgettext_lazy
from dex.stats import Stat
from dex.web.labels import STAT_ABBREVIATIONS
from dex.web.params import Label

RULE_NAMES: dict[str, Label] = {
    "cartridge": gettext_lazy("Cartridge"),
    "limbo": "Limbo",
    "reloaded": "Reloaded",
}
STATUSES = {
    Status.BURN: gettext_lazy("Burned"),
    Status.PARALYSIS: gettext_lazy("Paralysed"),
    Status.POISON: gettext_lazy("Poisoned"),
    Status.TOXIC: gettext_lazy("Badly poisoned"),
    Status.SLEEP: gettext_lazy("Asleep"),
    Status.FREEZE: gettext_lazy("Frozen"),
}
WEATHERS = {
    Weather.SUN: pgettext_lazy("weather", "Sun"),
    Weather.RAIN: gettext_lazy("Rain"),
    Weather.SAND: pgettext_lazy("weather", "Sand"),
    Weather.HAIL: gettext_lazy("Hail"),
}
TERRAINS = {
    Terrain.BUILDING: gettext_lazy("Building"),
    Terrain.GRASS: pgettext_lazy("terrain", "Grass"),
    Terrain.LONG_GRASS: gettext_lazy("Long grass"),
    Terrain.SAND: pgettext_lazy("terrain", "Sand"),
    Terrain.UNDERWATER: gettext_lazy("Underwater"),
    Terrain.SEA: gettext_lazy("Sea"),
    Terrain.POND: gettext_lazy("Pond"),
    Terrain.MOUNTAIN: gettext_lazy("Mountain"),
    Terrain.CAVE: gettext_lazy("Cave"),
}
DIFFICULTIES = {
    Difficulty.EASY: gettext_lazy("Easy"),
    Difficulty.NORMAL: pgettext_lazy("difficulty", "Normal"),
    Difficulty.HARD: gettext_lazy("Hard"),
}
STAGE_ABBREVIATIONS = (
    *(STAT_ABBREVIATIONS[stat] for stat in Stat if stat),
    gettext_lazy("Acc"),
    gettext_lazy("Eva"),
)

BATTLE_STYLES = {
    BattleStyle.SHIFT: pgettext_lazy("battle style", "Shift"),
    BattleStyle.SET: pgettext_lazy("battle style", "Set"),
}
