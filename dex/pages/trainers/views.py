"""The list of trainers, and a trainer's page."""

from collections import Counter
from dataclasses import asdict, replace
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from dex.catalog import Catalog
from dex.games.game_filter import GameFilter
from dex.games.relations import (
    relations,
)
from dex.games.story import PlayerChoices, neighbours, starters
from dex.pages.generic.detail import detail_page
from dex.pages.generic.list_view import list_page
from dex.pages.generic.my_game import MyGameForm
from dex.pages.trainers.form import TrainerPage
from dex.records import (
    Build,
    Move,
    Named,
    Species,
    Trainer,
)
from dex.stats import Stats, all_stats
from dex.translation import gettext as _
from dex.web.costs import Cost, costs
from dex.web.live import Context

_MAX_NAMESAKES = 40


@costs(Cost.LIGHT)
@require_safe
def all_trainers(request: HttpRequest) -> HttpResponse:
    description = _("Every trainer of the Generation 3 games, with teams, moves and stats.")
    return list_page(request, TrainerPage, description)


@detail_page(Trainer, "dex/trainers/trainer.jinja")
def trainer(request: HttpRequest, record: Trainer, catalog: Catalog) -> Context:
    mine = MyGameForm(request.GET.dict(), catalog).mine
    choices = _player_choices(mine, record)
    namesakes = relations(catalog).namesakes[record.name]
    namesakes = [each for each in namesakes if each.game == record.game and choices.meets(each)]
    return {
        "mine": mine,
        "way": {name: value for name, value in asdict(choices).items() if value},
        "story": neighbours(catalog, record, choices),
        "bosses": neighbours(catalog, record, choices, bosses_only=True),
        "bag": Counter(catalog.items[slug] for slug in record.bag),
        "members": [_member(build, catalog) for build in record.members],
        "others": [each for each in namesakes if each is not record][:_MAX_NAMESAKES],
    }


def _player_choices(mine: GameFilter, trainer: Trainer) -> PlayerChoices:
    """The visitor's choices, adjusted to this trainer's game and so that the trainer is met."""
    choices, known = mine.choices, starters(mine.catalog, trainer.game)
    if mine.game not in (None, trainer.game):
        choices = PlayerChoices(player=choices.player)
    return (choices if choices.starter in known else replace(choices, starter="")).meeting(trainer)


class MemberCard(NamedTuple):
    build: Build
    species: Species
    traits: list[Named]  # Its ability, its nature and any item.
    stats: Stats
    moves: list[Move]


def _member(build: Build, catalog: Catalog) -> MemberCard:
    species, nature = catalog.species[build.species], catalog.natures[build.nature]
    held = [catalog.items[build.item]] if build.item else []
    return MemberCard(
        build=build,
        species=species,
        traits=[catalog.abilities[build.ability], nature, *held],
        stats=all_stats(species.base_stats, build.ivs, build.evs, build.level, nature.percents),
        moves=[catalog.moves[slug] for slug in build.moves],
    )
