"""The facts about a species that its page and the comparison both list."""

from html import escape

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from dex import terms
from dex.pages.shared import words
from dex.pages.shared.markup import Markup
from dex.records import Species


def facts_of(record: Species, markup: Markup) -> list[tuple[str, object]]:
    groups = ", ".join(
        f'<a href="/dex/?egg_group={escape(group)}">{markup.term(terms.EGG_GROUPS, group)}</a>'
        for group in record.egg_groups
    )
    growth = _("%(rate)s (%(total)s Exp. at level 100)") % {
        "rate": terms.GROWTH_RATES[record.growth],
        "total": f"{words.TOTAL_EXPERIENCE[record.growth]:,}".replace(",", "\u202f"),
    }
    return [
        (_("EV yield"), words.spread_of(record.ev_yield) or "—"),
        (_("Base experience"), record.base_exp),
        (_("Growth"), growth),
        (_("Base friendship"), record.friendship),
        (_("Gender"), words.genders_of(record)),
        (_("Egg groups"), SafeString(groups)),
        (_("Egg cycles"), record.egg_cycles),
        (_("Size"), words.size_of(record)),
    ]
