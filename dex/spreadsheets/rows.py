"""A file's rows, kept small: an import holds up to 250,000 of them at once."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple


class NamedCells(Mapping[str, str]):
    """Cells by column, in a third of a dict's memory: the rows share one table of places."""

    __slots__ = ("_cells", "_places")

    def __init__(self, places: Mapping[str, int], cells: tuple[str, ...]) -> None:
        self._places, self._cells = places, cells

    def __getitem__(self, name: str) -> str:
        try:
            return self._cells[self._places[name]]
        except IndexError:  # The row ends before this column.
            raise KeyError(name) from None

    def __iter__(self) -> Iterator[str]:
        return (name for name, place in self._places.items() if place < len(self._cells))

    def __len__(self) -> int:
        return min(len(self._places), len(self._cells))


class FileRow(NamedTuple):
    line: int
    cells: Mapping[str, str]  # as typed, by column; a row that ends early lacks its last ones
