"""Writes django-simple-history's records in bulk, straight from the rows that they copy."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from django.db import connection
from django.db.models import Exists, Model, OuterRef, Subquery
from django.utils import timezone

BASELINE_REASON = "Original"
# These two mark what a deletion took with it, so that undoing the deletion can find it.
CASCADE_REASON = "Deleted with what it referred to"
EMPTIED_REASON = "Before what it referred to was deleted"

_BATCH = 900


def batches(pks: Sequence[int]) -> Iterator[tuple[str, Sequence[int]]]:
    """Each batch with its `IN` list of placeholders, within what SQLite allows in a statement."""
    for start in range(0, len(pks), _BATCH):
        batch = pks[start : start + _BATCH]
        yield f"({', '.join(['%s'] * len(batch))})", batch


def history_model(model: Any) -> Any:
    return model.history.model


def record_history(
    model: type[Model],
    pks: Sequence[int],
    kind: Literal["+", "~", "-"],
    user_id: int | None,
    reason: str,
    *,
    only_first: bool = False,
) -> None:
    quote = connection.ops.quote_name
    source, history = quote(model._meta.db_table), quote(history_model(model)._meta.db_table)
    columns = ", ".join(quote(str(field.column)) for field in model._meta.concrete_fields)
    first = f"AND NOT EXISTS (SELECT 1 FROM {history} h WHERE h.id = {source}.id)"
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    with connection.cursor() as cursor:
        for placeholders, batch in batches(pks):
            cursor.execute(
                f"INSERT INTO {history} ({columns}, history_date, history_type, history_user_id, "
                f"history_change_reason) SELECT {columns}, %s, %s, %s, %s FROM {source} "
                f"WHERE id IN {placeholders} {first if only_first else ''}",
                [now, kind, user_id, reason[:100], *batch],
            )


def record_baselines(model: type[Model], pks: Sequence[int]) -> None:
    """Seeding writes no history, so a row's first edit needs something to be reverted to."""
    record_history(model, pks, "+", None, BASELINE_REASON, only_first=True)


def fill_history(model: type[Model], fields: Sequence[str]) -> None:
    """Gives past versions today's value of new fields, so that going back to one keeps it."""
    living = model._base_manager.filter(pk=OuterRef("id"))
    if values := {field: Subquery(living.values(field)) for field in fields}:
        history_model(model).objects.filter(Exists(living)).update(**values)
