"""What a list of search results says of each thing."""

from typing import NamedTuple

from dex.catalog import Catalog
from dex.pages.shared import words
from dex.pages.shared.kinds import KINDS, trainer_tag
from dex.records import Described, Move, Named, Species, Trainer
from dex.web.language import active_language


class SearchHit(NamedTuple):
    record: Named
    kind: str
    types: tuple[str | None, ...]
    description: str


def hit(record: Named, catalog: Catalog) -> SearchHit:
    language = active_language()
    kind = str(KINDS[type(record)].label)
    description = record.description_in(language) if isinstance(record, Described) else ""
    if isinstance(record, Species):
        return SearchHit(record, f"{kind} {words.number_of(record)}", record.types, description)
    if isinstance(record, Move):
        return SearchHit(record, kind, (record.type,), description)
    if isinstance(record, Trainer):
        team = ", ".join(
            f"{catalog.species[each.species].name_in(language)} {each.level}"
            for each in record.members
        )
        return SearchHit(record, trainer_tag(record), (), team)
    return SearchHit(record, kind, (), description)
