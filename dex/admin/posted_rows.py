"""The rows of a list or an inline as a browser sent them, some of which may be gone by now."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from django.forms.formsets import INITIAL_FORM_COUNT, TOTAL_FORM_COUNT
from django.http import QueryDict

Fields = dict[str, list[Any]]  # one row's, without its prefix


class PostedRows:
    def __init__(self, data: Any, prefix: str) -> None:
        self.data, self.prefix = data, prefix
        self._row_field = re.compile(rf"{re.escape(prefix)}-([0-9]{{1,4}})-(.+)")
        by_index: dict[int, Fields] = defaultdict(dict)
        for name in data:
            if match := self._row_field.fullmatch(name):
                by_index[int(match[1])][match[2]] = data.getlist(name)
        # By each row's index on the page.
        self.stored = {n: row for n, row in sorted(by_index.items()) if _pk(row) is not None}
        self.new = [row for _, row in sorted(by_index.items()) if _pk(row) is None]

    def gone(self, rows: Any) -> Mapping[int, int]:
        """The pks that `rows`, a queryset, no longer has, by their index."""
        pks = {index: pk for index, row in self.stored.items() if (pk := _pk(row)) is not None}
        living = set(rows.filter(pk__in=pks.values()).values_list("pk", flat=True))
        return {index: pk for index, pk in pks.items() if pk not in living}

    def without(self, indexes: Iterable[int], as_new: Iterable[Fields] = ()) -> QueryDict:
        """The data with those stored rows taken out, and with `as_new` as the first new ones."""
        dropped = set(indexes)
        stored = [row for index, row in self.stored.items() if index not in dropped]
        rows = [*stored, *as_new, *self.new]
        data: QueryDict = self.data.copy()
        for name in [name for name in data if self._row_field.fullmatch(name)]:
            del data[name]
        for index, row in enumerate(rows):
            for name, values in row.items():
                data.setlist(f"{self.prefix}-{index}-{name}", values)
        data[f"{self.prefix}-{INITIAL_FORM_COUNT}"] = str(len(stored))
        data[f"{self.prefix}-{TOTAL_FORM_COUNT}"] = str(len(rows))
        return data


def _pk(row: Fields) -> int | None:
    text = row.get("id", [""])[-1]
    return int(text) if re.fullmatch(r"[0-9]{1,18}", text) else None
