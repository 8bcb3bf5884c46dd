"""All that a side's one picker offers: species, ready-made sets and trainers. See js/choices.js."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from battlecalc.pages.fight_form.formats import format_of
from battlecalc.pages.fight_form.picklists import READY_SETS, TRAINERS
from dex import sprites
from dex.catalog import Catalog
from dex.records import Species
from dex.translation import active_language, use_language
from dex.web.api import json_reply
from dex.web.cached_files import cached_under
from dex.web.costs import Cost, costs
from dex.web.links import link_to
from dex.web.picklists import SPECIES, Option
from dex.web.request import catalog_for


class Offer(NamedTuple):
    text: str
    hint: str
    english: str
    species: str  # Whose picture stands beside it.
    group: str = ""  # A set's format, or a trainer's game.
    is_boss: bool = False
    slug: str = ""  # A trainer's, which also finds them when it is typed.


def choices_url(catalog: Catalog) -> str:
    return link_to(reverse("calc-choices", args=[active_language()]), {"v": _version(catalog)})


@costs(Cost.LIGHT)
@require_safe
def choices(request: HttpRequest, language: str) -> HttpResponse:
    catalog, installed = catalog_for(request), sprites.installed()

    def picture(species: Species) -> tuple[str | None, str]:
        return installed.url_of(species), species.types[0]

    with use_language(language):
        offers = catalog.memo(("choices", language), lambda: _offers(catalog))
    pictures = {slug: picture(each) for slug, each in catalog.species.items()}
    return cached_under(_version(catalog), request, json_reply(offers | {"pictures": pictures}))


def _version(catalog: Catalog) -> str:
    return catalog.revision + sprites.installed().version


def _offers(catalog: Catalog) -> dict[str, object]:
    def of_set(option: Option) -> Offer:
        ready = catalog.sets[option.slug]
        return Offer(*option[1:], ready.build.species, format_of(ready))

    def of_trainer(option: Option) -> Offer:
        trainer = catalog.trainers[option.slug]
        ace = trainer.members[-1].species if trainer.members else ""
        return Offer(*option[1:], ace, trainer.game, bool(trainer.role), trainer.slug)

    return {
        "species": [Offer(*option[1:], option.slug) for option in SPECIES.options(catalog)],
        "sets": [of_set(option) for option in READY_SETS.options(catalog)],
        "trainers": [of_trainer(option) for option in TRAINERS.options(catalog)],
    }
