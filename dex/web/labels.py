"""The words for stats and other fixed things, in the active language."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from dex.records import Category, Gender
from dex.stats import Stat

STAT_NAMES = {
    Stat.HP: _("HP"),
    Stat.ATK: _("Attack"),
    Stat.DEF: _("Defense"),
    Stat.SPA: _("Sp. Atk"),
    Stat.SPD: _("Sp. Def"),
    Stat.SPE: _("Speed"),
}
STAT_ABBREVIATIONS = {
    Stat.HP: _("HP"),
    Stat.ATK: _("Atk"),
    Stat.DEF: _("Def"),
    Stat.SPA: _("SpA"),
    Stat.SPD: _("SpD"),
    Stat.SPE: _("Spe"),
}
CATEGORIES = {
    Category.PHYSICAL: _("Physical"),
    Category.SPECIAL: _("Special"),
    Category.STATUS: pgettext_lazy("move category", "Status"),
}
GENDERS = {Gender.MALE: _("Male"), Gender.FEMALE: _("Female"), Gender.NONE: _("No gender")}
GAME_NAMES = {
    "ruby-sapphire": _("Ruby and Sapphire"),
    "emerald": _("Emerald"),
    "firered-leafgreen": _("FireRed and LeafGreen"),
}
