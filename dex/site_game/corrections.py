"""Which cells an editor has set, as the history tells. An import keeps these where it guesses."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from dex.models.history import history_model
from dex.store.tables import Table


def edited_cells(
    table: Table, columns: Sequence[str], pks: Iterable[int], import_reason: str
) -> dict[int, set[str]]:
    """By pk, those of `columns` whose last change was not made by the game's import."""
    fields = [table.by_name[name].field.attname for name in columns]
    wanted = set(pks)
    edited: dict[int, set[str]] = defaultdict(set)
    past = history_model(table.model).objects.order_by("history_id")
    # A row as it is now comes last, as a bulk update leaves no history.
    today = table.model._base_manager.values_list("id", *fields)
    versions = [
        *past.values_list("history_change_reason", "id", *fields),
        *(("", *row) for row in today),
    ]
    before: dict[int, list[object]] = {}
    for reason, pk, *values in versions:
        if pk in wanted:
            changes = zip(columns, before.get(pk, values), values, strict=True)
            changed = {name for name, old, new in changes if old != new}
            is_import = (reason or "").casefold() == import_reason.casefold()
            edited[pk] = edited[pk] - changed if is_import else edited[pk] | changed
            before[pk] = values
    return edited
