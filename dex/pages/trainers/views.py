"""The list of trainers, and a trainer's page."""

from collections import Counter

from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from dex import terms
from dex.pages.shared.detail import detail_page
from dex.pages.shared.kinds import trainer_tag
from dex.pages.shared.list_view import Listing
from dex.pages.shared.markup import Markup, chips, small
from dex.pages.shared.relations import relations
from dex.pages.trainers.form import TrainerList
from dex.records import Build, Trainer
from dex.stats import all_stats
from dex.web.labels import STAT_ABBREVIATIONS
from dex.web.live import Context

_MOST_NAMESAKES = 40


@detail_page(Trainer, "dex/trainer.html")
def trainer(request: HttpRequest, record: Trainer, markup: Markup) -> Context:
    catalog = markup.catalog
    namesakes = relations(catalog).namesakes[record.name]
    others = [each for each in namesakes if each is not record][:_MOST_NAMESAKES]
    return {
        "tag": trainer_tag(record),
        "game": markup.term(terms.GAMES, record.game),
        "bag": list(Counter(catalog.items[slug] for slug in record.bag).items()),
        "stat_names": [str(name) for name in STAT_ABBREVIATIONS.values()],
        "members": [_member(build, markup) for build in record.members],
        "others": chips(f"{markup.link(each)}{small(trainer_tag(each))}" for each in others),
    }


def _member(build: Build, markup: Markup) -> Context:
    catalog = markup.catalog
    species, its_nature = catalog.species[build.species], catalog.natures[build.nature]
    held = [catalog.items[build.item]] if build.item else []
    moves = (catalog.moves[slug] for slug in build.moves)
    stats = all_stats(species.base_stats, build.ivs, build.evs, build.level, its_nature.percents)
    return {
        "species": species,
        "level": str(build.level),
        "iv": str(build.ivs.hp),
        "traits": [catalog.abilities[build.ability], its_nature, *held],
        "stats": [str(value) for value in stats],
        "moves": chips(f"{markup.types(each.type)} {markup.link(each)}" for each in moves),
    }


all_trainers = Listing(
    TrainerList,
    gettext_lazy("Every trainer of the Generation 3 games, with teams, moves and stats."),
).as_view()
