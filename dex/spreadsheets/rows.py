"""A file's rows, kept small: an import holds up to 250,000 of them at once."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple


class NamedCells(Mapping[str, str]):
    """Cells by column, in a third of a dict's memory: the rows share one map of indexes."""

    __slots__ = ("_cells", "_indexes")

    def __init__(self, indexes: Mapping[str, int], cells: tuple[str, ...]) -> None:
        self._indexes, self._cells = indexes, cells

    def __getitem__(self, name: str) -> str:
        try:
            return self._cells[self._indexes[name]]
        except IndexError:  # The row ends before this column.
            raise KeyError(name) from None

    def __iter__(self) -> Iterator[str]:
        return (name for name, index in self._indexes.items() if index < len(self._cells))

    def __len__(self) -> int:
        return min(len(self._indexes), len(self._cells))


class FileRow(NamedTuple):
    line: int
    cells: Mapping[str, str]  # as typed, by column; a row that ends early lacks its last ones
