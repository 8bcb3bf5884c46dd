"""The Pokédex's facts put into words."""

from dex.catalog import Catalog
from dex.mechanics.attacks import CHANGING_TYPE_EFFECTS
from dex.mechanics.category import category_of
from dex.mechanics.growth import experience_for
from dex.records import VARIABLE_POWER, Move, Species
from dex.stats import MAX_LEVEL, Stat, Stats
from dex.translation import gettext as _
from dex.vocabulary import terms
from dex.web.labels import CATEGORIES, GENDERS, STAT_ABBREVIATIONS
from dex.web.numbers import decimal

_FRACTIONS = {0.5: "½", 0.25: "¼", 0.125: "⅛"}
_TONES = ((2, "super"), (1, "neutral"), (0.001, "resisted"), (0, "immune"))
_FULL_STAT_BAR = 200


def term(vocabulary: terms.Terms, *keys: str) -> str:
    """The names of `keys`, in the vocabulary's order. A key that it lacks stands for itself."""
    known = [str(name) for key, name in vocabulary.items() if key in keys]
    return ", ".join(known + [key for key in keys if key not in vocabulary])


def factor(multiplier: float) -> str:
    return _FRACTIONS.get(multiplier) or f"{multiplier:g}"


def tone_of(multiplier: float) -> str:
    return next(tone for least, tone in _TONES if multiplier >= least)


def stat_bar(base: int) -> tuple[float, str]:
    """How far a base stat fills its bar, and in which tone."""
    tone = "bad" if base < 60 else "warn" if base < 90 else "good"
    return base / _FULL_STAT_BAR, tone


def growth_of(species: Species) -> str:
    total = f"{experience_for(MAX_LEVEL, species.growth):,}".replace(",", "\u202f")
    rate = terms.GROWTH_RATES[species.growth]
    return _("%(rate)s (%(total)s Exp. at level 100)") % {"rate": rate, "total": total}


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
