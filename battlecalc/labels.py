"""The words for the engine's conditions, in the active language."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from battlecalc.engine.conditions import Difficulty, Status, Terrain, Weather
from dex.web.params import Label

RULE_NAMES: dict[str, Label] = {
    "cartridge": _("Cartridge"),
    "limbo": "Limbo",
    "reloaded": "Reloaded",
}
STATUSES = {
    Status.BURN: _("Burned"),
    Status.PARALYSIS: _("Paralysed"),
    Status.POISON: _("Poisoned"),
    Status.TOXIC: _("Badly poisoned"),
    Status.SLEEP: _("Asleep"),
    Status.FREEZE: _("Frozen"),
}
WEATHERS = {
    Weather.SUN: pgettext_lazy("weather", "Sun"),
    Weather.RAIN: _("Rain"),
    Weather.SAND: pgettext_lazy("weather", "Sand"),
    Weather.HAIL: _("Hail"),
}
TERRAINS = {
    Terrain.BUILDING: _("Building"),
    Terrain.GRASS: pgettext_lazy("terrain", "Grass"),
    Terrain.LONG_GRASS: _("Long grass"),
    Terrain.SAND: pgettext_lazy("terrain", "Sand"),
    Terrain.UNDERWATER: _("Underwater"),
    Terrain.SEA: _("Sea"),
    Terrain.POND: _("Pond"),
    Terrain.MOUNTAIN: _("Mountain"),
    Terrain.CAVE: _("Cave"),
}
DIFFICULTIES = {
    Difficulty.EASY: _("Easy"),
    Difficulty.NORMAL: pgettext_lazy("difficulty", "Normal"),
    Difficulty.HARD: _("Hard"),
}
