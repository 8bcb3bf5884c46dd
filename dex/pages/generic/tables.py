"""The columns of a list, and how each sorts. The list's `row` macro draws the cells."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from dex.catalog import Catalog
from dex.catalog.index import fold
from dex.lazy_translation import gettext_lazy
from dex.presenters.kinds import Kind, title_of
from dex.records import Described, Named
from dex.translation import active_language
from dex.web.params import Label

R = TypeVar("R", bound=Named)
R_contra = TypeVar("R_contra", bound=Named, contravariant=True)


@dataclass(frozen=True)
class ListColumn(Generic[R_contra]):
    key: str
    label: Label
    sort_key: Callable[[R_contra, Catalog], Any]
    css: str = ""  # "optional" hides it on a phone.
    highest_first: bool = False


@dataclass(frozen=True, eq=False)
class ListTable(Generic[R]):
    kind: Kind
    template: str  # It has the macro `row(pieces, record)`.
    columns: tuple[ListColumn[R], ...]

    def in_order(self, column: ListColumn[R], descending: bool, catalog: Catalog) -> list[R]:
        """Every record. Ties keep the Pokédex's order."""

        def build() -> list[R]:
            records = self.kind.index(catalog).values()
            return sorted(
                records, key=lambda record: column.sort_key(record, catalog), reverse=descending
            )

        return catalog.memo((self, column.key, descending, active_language()), build)


def name_keys(records: Iterable[Named]) -> list[str]:
    """Sort keys, by which Route 2 comes before Route 10."""
    folded = (fold(title_of(record, active_language())) for record in records)
    return [re.sub("[0-9]+", lambda digits: digits[0].zfill(6), name) for name in folded]


def type_keys(slugs: Iterable[str | None], catalog: Catalog) -> list[str]:
    return name_keys(catalog.types[slug] for slug in slugs if slug)


def number_column(
    key: str, label: Label, read: Callable[[R, Catalog], int], css: str = ""
) -> ListColumn[R]:
    """A column of numbers, which sorts highest first."""
    return ListColumn(key, label, read, f"num {css}".strip(), highest_first=True)


def name_column(css: str = "name") -> ListColumn[Named]:
    return ListColumn(
        "name", gettext_lazy("Name"), lambda record, catalog: name_keys([record]), css
    )


def effect_column(css: str = "prose") -> ListColumn[Described]:
    return ListColumn(
        "effect",
        gettext_lazy("Effect"),
        lambda record, catalog: record.description_in(active_language()),
        css,
    )
