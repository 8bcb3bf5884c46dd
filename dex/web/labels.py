"""The words for stats and other fixed things, in the active language."""

from django.utils.translation import gettext_lazy as _

from dex.records import Category, Gender
from dex.stats import Stat
from dex.terms import MOVE_CATEGORIES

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
CATEGORIES = {category: MOVE_CATEGORIES[category] for category in Category}
GENDERS = {Gender.MALE: _("Male"), Gender.FEMALE: _("Female"), Gender.NONE: _("No gender")}
