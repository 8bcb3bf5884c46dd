"""The list of moves, and a move's page."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from dex.catalog import Catalog
from dex.games.game_filter import GameFilter
from dex.games.relations import grouped, item_sources, relations
from dex.mechanics import matchups
from dex.mechanics.attacks import CHANGING_TYPE_EFFECTS
from dex.mechanics.category import category_of
from dex.pages.generic.detail import detail_page
from dex.pages.generic.list_view import list_page
from dex.pages.generic.my_game import MyGameForm
from dex.pages.moves.form import MoveList
from dex.records import Category, LearnedMove, Move, Species
from dex.stats import Stat
from dex.translation import gettext as _
from dex.web.costs import Cost, costs
from dex.web.live import Context


@costs(Cost.LIGHT)
@require_safe
def all_moves(request: HttpRequest) -> HttpResponse:
    description = _("Every move, with its Generation 3 power, accuracy, category and effect.")
    return list_page(request, MoveList, description)


class Learners(NamedTuple):
    """The species that learn a move in one way."""

    title: str
    learned_by: Sequence[tuple[str, LearnedMove]]
    games: tuple[str, ...] | None  # Those of most of them, said once. The rest name their own.


@detail_page(Move, "dex/moves/move.jinja")
def move(request: HttpRequest, record: Move, catalog: Catalog) -> Context:
    has_matchups = record.power and record.effect not in CHANGING_TYPE_EFFECTS
    defenders = catalog.types if has_matchups else ()
    form, related = MyGameForm(request.GET.dict(), catalog), relations(catalog)
    machines = related.machines.get(record.slug, ())
    by_item = related.places_of_item
    places = (place for each in machines for place in by_item.get(each.slug, ()))
    return {
        "form": form,
        "finds": item_sources(form.mine.item_places(places)),
        "most_pp": record.pp * 8 // 5,
        "machines": machines,
        "damage_dealt": {
            slug: matchups.attack_multiplier(catalog, record, (slug,)) for slug in defenders
        },
        "learners": list(_learners(record, form.mine)),
        "user": _best_user(record, form.mine),
    }


def _learners(record: Move, mine: GameFilter) -> Iterator[Learners]:
    by_method = grouped(mine.learners(record), lambda pair: [pair[1].method])
    titles = {
        "level": _("By level"),
        "machine": _("By TM or HM"),
        "tutor": _("From a tutor"),
        "egg": _("From an egg"),
    }
    for method, title in titles.items():
        if learned_by := by_method.get(method):
            each_ones = [learned.games for _slug, learned in learned_by]
            widest = max(each_ones, key=len)
            is_usual = 2 * each_ones.count(widest) > len(each_ones)
            yield Learners(title, learned_by, widest if is_usual else None)


def _best_user(record: Move, mine: GameFilter) -> Species | None:
    """The strongest learner of the move, for the link to the calculator."""
    catalog = mine.catalog
    stat = Stat.SPA if category_of(record, catalog) is Category.SPECIAL else Stat.ATK
    return max(
        (catalog.species[slug] for slug, _learned in mine.learners(record)),
        key=lambda each: (record.type in each.types, each.base_stats[stat]),
        default=None,
    )
