"""What a list of search results says of each thing."""

from typing import NamedTuple

from dex.catalog import Catalog
from dex.presenters import words
from dex.presenters.kinds import KINDS
from dex.presenters.trainer_labels import trainer_details
from dex.records import Described, Location, Move, Named, Species, Trainer
from dex.translation import active_language
from dex.vocabulary import terms


class SearchHit(NamedTuple):
    record: Named
    kind: str
    types: tuple[str | None, ...]
    description: str

    @property
    def can_spoil(self) -> bool:
        return isinstance(self.record, Species | Trainer)


def hit(record: Named, catalog: Catalog) -> SearchHit:
    language = active_language()
    kind = str(KINDS[type(record)].label)
    description = record.description_in(language) if isinstance(record, Described) else ""
    if isinstance(record, Species):
        return SearchHit(record, f"{kind} {words.number_of(record)}", record.types, description)
    if isinstance(record, Move):
        return SearchHit(record, kind, (record.type,), description)
    if isinstance(record, Location):
        return SearchHit(record, f"{kind} · {words.term(terms.REGIONS, record.region)}", (), "")
    if isinstance(record, Trainer):
        team = ", ".join(
            f"{catalog.species[each.species].name_in(language)} {each.level}"
            for each in record.members
        )
        place = catalog.locations.get(record.location or "")
        game, details = catalog.games[record.game], trainer_details(record, catalog, language)
        parts = (place.name_in(language) if place else "", details, game.name_in(language))
        return SearchHit(record, " · ".join(filter(None, parts)), (), team)
    return SearchHit(record, kind, (), description)
