"""The columns and filters of the list of trainers."""

from collections.abc import Callable, Iterator

from django.utils.translation import gettext_lazy as _

from dex.catalog import Catalog
from dex.pages.shared.kinds import KINDS
from dex.pages.shared.list_form import ANY, ListForm, ListInputs, name_filter, sort_by
from dex.pages.shared.relations import relations
from dex.pages.shared.tables import Column, Table, figure, name_column
from dex.records import Species, Trainer
from dex.web import picklists
from dex.web.games import GameChoice, game_names
from dex.web.inputs import optional
from dex.web.params import Lookup


def _game(trainer: Trainer, catalog: Catalog) -> str:
    return game_names(catalog)[trainer.game]


def _highest_level(trainer: Trainer, catalog: Catalog) -> int:
    return max((member.level for member in trainer.members), default=0)


_TABLE = Table[Trainer](
    KINDS[Trainer],
    "dex/trainers/row.jinja",
    (
        name_column(css=""),
        Column("game", _("Game"), _game, "optional"),
        Column(
            "team", _("Team"), lambda trainer, catalog: len(trainer.members), highest_first=True
        ),
        figure("level", _("Level"), _highest_level),
    ),
)


class TrainerFilters(ListInputs):
    q: str | None = name_filter(_("Name or class"))
    sort: str | None = sort_by(_TABLE)
    game: str | None = optional(GameChoice(_("Game"), placeholder=ANY))
    species: Species | None = optional(Lookup(_("Pokémon"), picklists.SPECIES, placeholder=ANY))


class TrainerList(ListForm[Trainer]):
    inputs: TrainerFilters
    table = _TABLE
    page_size = 100

    def conditions(self) -> Iterator[Callable[[Trainer], bool]]:
        if self.inputs.game:
            yield lambda trainer: trainer.game == self.inputs.game
        if self.inputs.species:
            owners = set(relations(self.catalog).trainers_with.get(self.inputs.species.slug, ()))
            yield lambda trainer: trainer in owners
