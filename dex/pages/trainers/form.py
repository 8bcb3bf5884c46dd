"""The columns and filters of the list of trainers."""

from collections.abc import Callable, Iterator

from dex.catalog import Catalog
from dex.games.relations import relations
from dex.lazy_translation import gettext_lazy
from dex.pages.generic.list_form import ANY, GameListInputs, ListForm, name_filter, sort_by
from dex.pages.generic.tables import ListColumn, ListTable, name_column, number_column
from dex.presenters.kinds import KINDS
from dex.records import Species, Trainer
from dex.translation import active_language
from dex.vocabulary import terms
from dex.web import picklists
from dex.web.games import game_names
from dex.web.inputs import optional, param
from dex.web.params import Choice, Flag, Lookup


def _game(trainer: Trainer, catalog: Catalog) -> str:
    return game_names(catalog)[trainer.game]


def _highest_level(trainer: Trainer, catalog: Catalog) -> int:
    return max((member.level for member in trainer.members), default=0)


_TABLE = ListTable[Trainer](
    KINDS[Trainer],
    "dex/trainers/row.jinja",
    (
        name_column(css=""),
        ListColumn("game", gettext_lazy("Game"), _game, "optional ungrouped"),
        ListColumn(
            "team",
            gettext_lazy("Team"),
            lambda trainer, catalog: len(trainer.members),
            highest_first=True,
        ),
        number_column("level", gettext_lazy("Level"), _highest_level),
    ),
)


class TrainerFilters(GameListInputs):
    q: str | None = name_filter(gettext_lazy("Name, class or place"))
    sort: str | None = sort_by(_TABLE)
    starter: Species | None = optional(
        Lookup(gettext_lazy("My starter"), picklists.SPECIES, placeholder=ANY)
    )
    player: str | None = optional(Choice(gettext_lazy("Player"), terms.PLAYERS, placeholder=ANY))
    species: Species | None = optional(
        Lookup(gettext_lazy("Pokémon"), picklists.SPECIES, placeholder=ANY)
    )
    bosses: bool = param(Flag(gettext_lazy("Bosses only")))


class TrainerList(ListForm[Trainer]):
    inputs: TrainerFilters
    table = _TABLE
    page_size = 100
    rare_filters = ()

    def conditions(self) -> Iterator[Callable[[Trainer], bool]]:
        inputs, mine = self.inputs, self.mine
        yield lambda trainer: mine.meets(trainer) if trainer.met else trainer.game in mine.games
        if inputs.bosses:
            yield lambda trainer: bool(trainer.role)
        if inputs.species:
            owners = set(relations(self.catalog).trainers_with.get(inputs.species.slug, ()))
            yield lambda trainer: trainer in owners

    def group_of(self, record: Trainer) -> str:
        if self.sorted_by:
            return ""
        language, place = active_language(), self.catalog.locations.get(record.location or "")
        game = self.catalog.games[record.game].name_in(language)
        return f"{place.name_in(language)} · {game}" if place else game


class TrainerPageFilters(TrainerFilters):
    unused: bool = param(Flag(gettext_lazy("Also those never met")))


class TrainerPage(TrainerList):
    """The API lists every trainer. The page leaves out those that no player ever meets."""

    inputs: TrainerPageFilters

    def conditions(self) -> Iterator[Callable[[Trainer], bool]]:
        yield from super().conditions()
        if not self.inputs.unused:
            yield lambda trainer: trainer.met
