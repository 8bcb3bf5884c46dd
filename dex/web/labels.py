"""The words for stats and other fixed things, in the active language."""

from dex.lazy_translation import gettext_lazy
from dex.records import Category, Gender
from dex.stats import Stat
from dex.vocabulary.stat_words import SHORT_NAMES
from dex.vocabulary.terms import MOVE_CATEGORIES

STAT_NAMES = {
    Stat.HP: gettext_lazy("HP"),
    Stat.ATK: gettext_lazy("Attack"),
    Stat.DEF: gettext_lazy("Defense"),
    Stat.SPA: gettext_lazy("Sp. Atk"),
    Stat.SPD: gettext_lazy("Sp. Def"),
    Stat.SPE: gettext_lazy("Speed"),
}
STAT_ABBREVIATIONS = {stat: gettext_lazy(word) for stat, word in SHORT_NAMES.items()}
CATEGORIES = {category: MOVE_CATEGORIES[category] for category in Category}
GENDERS = {
    Gender.MALE: gettext_lazy("Male"),
    Gender.FEMALE: gettext_lazy("Female"),
    Gender.NONE: gettext_lazy("No gender"),
}
