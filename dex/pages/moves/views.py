"""The list of moves, and a move's page."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from dex.catalog import Catalog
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
    games: tuple[str, ...] | None  # Set if it is the same for all of them, and then said once.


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
        "finds": item_sources(form.in_game(places)),
        "most_pp": record.pp * 8 // 5,
        "machines": machines,
        "damage_dealt": {
            slug: matchups.attack_multiplier(catalog, record, (slug,)) for slug in defenders
        },
        "learners": list(_learners(record, form.game, catalog)),
        "user": _best_user(record, catalog),
    }


def _learners(record: Move, game: str | None, catalog: Catalog) -> Iterator[Learners]:
    listed = relations(catalog).learners.get(record.slug, ())
    listed = [pair for pair in listed if not game or game in pair[1].games]
    by_method = grouped(listed, lambda pair: [pair[1].method])
    titles = {
        "level": _("By level"),
        "machine": _("By TM or HM"),
        "tutor": _("From a tutor"),
        "egg": _("From an egg"),
    }
    for method, title in titles.items():
        if learned_by := by_method.get(method):
            # With one game chosen, there is no need to say which games teach it.
            games = {
                tuple(catalog.games) if game else learned.games for _slug, learned in learned_by
            }
            yield Learners(title, learned_by, games.pop() if len(games) == 1 else None)


def _best_user(record: Move, catalog: Catalog) -> Species | None:
    """The strongest learner of the move, for the link to the calculator."""
    stat = Stat.SPA if category_of(record, catalog) is Category.SPECIAL else Stat.ATK
    learners = relations(catalog).learners.get(record.slug, ())
    return max(
        (catalog.species[slug] for slug, _learned in learners),
        key=lambda each: (record.type in each.types, each.base_stats[stat]),
        default=None,
    )
