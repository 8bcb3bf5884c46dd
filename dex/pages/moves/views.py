"""The list of moves, and a move's page."""

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from dex import terms
from dex.catalog import Catalog
from dex.mechanics.attacks import CHANGING_TYPE_EFFECTS
from dex.mechanics.category import category_of
from dex.pages.moves.form import MoveList
from dex.pages.shared import matchups, sections, words
from dex.pages.shared.detail import detail_page
from dex.pages.shared.list_view import Listing
from dex.pages.shared.markup import Markup
from dex.pages.shared.relations import relations
from dex.records import Category, Move, Species
from dex.stats import Stat
from dex.web.live import Context


@detail_page(Move, "dex/move.html")
def move(request: HttpRequest, record: Move, markup: Markup) -> Context:
    catalog = markup.catalog
    against = {
        slug: matchups.attack_multiplier(catalog, record, (slug,))
        for slug in catalog.types
        if record.power and record.effect not in CHANGING_TYPE_EFFECTS
    }
    return {
        "type": markup.types(record.type),
        "facts": [
            (_("Category"), words.category_name(record, catalog)),
            (_("Power"), words.power_of(record)),
            (_("Accuracy"), words.accuracy_of(record)),
            (_("PP"), f"{record.pp} ({_('max.')} {record.pp * 8 // 5})"),
            (_("Priority"), f"{record.priority:+}" if record.priority else 0),
            (_("Target"), markup.term(terms.MOVE_TARGETS, record.target)),
            (_("Traits"), markup.term(terms.MOVE_FLAGS, *sorted(record.flags)) or "—"),
        ],
        "machines": relations(catalog).machines.get(record.slug),
        "matchups": markup.by_multiplier(against),
        "learners": sections.learners(record, markup),
        "user": _best_user(record, catalog),
    }


def _best_user(record: Move, catalog: Catalog) -> Species | None:
    """Who shows the move off in the calculator."""
    stat = Stat.SPA if category_of(record, catalog) is Category.SPECIAL else Stat.ATK
    learners = relations(catalog).learners.get(record.slug, ())
    return max(
        (catalog.species[slug] for slug, _learned in learners),
        key=lambda each: (record.type in each.types, each.base_stats[stat]),
        default=None,
    )


all_moves = Listing(
    MoveList,
    gettext_lazy("Every move, with its Generation 3 power, accuracy, category and effect."),
).as_view()
