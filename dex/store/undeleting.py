"""Undoes a deletion's cascade from the history, including the rows that editors had added."""

from collections.abc import Container
from contextlib import suppress
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import Exists, OuterRef

from dex.models import DeletedSprite, Species, Sprite
from dex.models.history import CASCADE_REASON, EMPTIED_REASON, history_model
from dex.store.tables import Table


def deleted_pk(table: Table, origin: str) -> int | None:
    """The pk that an original row had when it was last deleted."""
    deletions = history_model(table.model).objects.filter(origin=origin, history_type="-")
    return deletions.order_by("history_id").values_list("id", flat=True).last()  # type: ignore[no-any-return]


def undelete_dependents(
    table: Table, old_pk: int, new_pk: int, restored: Container[tuple[Table, str]] = ()
) -> None:
    """Brings back what referred to a deleted row, but for the rows just `restored`."""
    _undelete_sprite(table, old_pk, new_pk)
    for other, _index, column in table.referrers:
        past = history_model(other.model).objects.filter(**{column.field.attname: old_pk})
        if column.field.null:
            emptied = past.filter(history_change_reason=EMPTIED_REASON).values("id")
            rows = other.model._base_manager.filter(pk__in=emptied, **{column.field.name: None})
            for row in rows:
                if (other, row.origin) not in restored:
                    setattr(row, column.field.attname, new_pk)
                    row.save()
            continue
        later = history_model(other.model).objects.filter(
            id=OuterRef("id"), history_id__gt=OuterRef("history_id")
        )
        for record in past.filter(~Exists(later), history_change_reason=CASCADE_REASON):
            if (other, record.origin) not in restored:
                _undelete(other, record)


def _undelete(table: Table, record: Any) -> None:
    """Recreates a row from its history, unless a target is missing or its key is taken."""
    values = {
        column.field.attname: getattr(record, column.field.attname) for column in table.columns
    }
    for _index, column, target in table.references:
        values[column.field.attname] = pk = _current_pk(target, values[column.field.attname])
        if pk is None and not column.field.null:
            return
    rows = table.model._base_manager
    original = rows.filter(origin=record.origin) if record.origin else rows.none()
    if original.filter(**values).exists():
        return
    pk = original.values_list("pk", flat=True).first() or record.id
    with suppress(IntegrityError), transaction.atomic():
        table.model(**values | {"id": pk, "origin": record.origin}).save()
        _undelete_sprite(table, record.id, pk)


def _undelete_sprite(table: Table, old_pk: int, new_pk: int) -> None:
    for kept in DeletedSprite.objects.filter(pk=old_pk) if table.model is Species else ():
        Sprite(species_id=new_pk, png=kept.png, version=kept.version).save()
        kept.delete()


def _current_pk(table: Table, pk: int | None) -> int | None:
    """The row's pk now, which is new if it was deleted and then restored from the fixtures."""
    rows = table.model._base_manager
    if pk is None or rows.filter(pk=pk).exists():
        return pk
    origins = history_model(table.model).objects.filter(id=pk).values("origin")
    return rows.filter(origin__in=origins).values_list("pk", flat=True).first()
