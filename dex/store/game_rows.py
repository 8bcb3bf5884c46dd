"""The rows that go when a game or a version is deleted, and come back with it.

Most name it by its slug, to which the database does not cascade. There are thousands, so all are
written in bulk.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Exists, OuterRef

from dex.models import Game, LearnedMove, Location, SaveNumber, Settings, Version
from dex.models.bookkeeping import bump_revision
from dex.models.fields import GameField, GameListField
from dex.models.history import history_model, record_baselines, record_history
from dex.shipped.fixture_files import LIST_SEPARATOR, split_list
from dex.store.tables import Table, all_tables, table_of
from dex.store.writing import delete_rows


@dataclass
class Removal:
    """What deleting some games or versions does to one table."""

    table: Table
    deleted: set[int] = field(default_factory=set)
    changed: dict[int, dict[str, Any]] = field(default_factory=dict)  # new values, by pk


def removals(owners: Iterable[Game | Version]) -> list[Removal]:
    """Each table comes after those that it refers to."""
    owners = list(owners)
    games = {each.slug for each in owners if isinstance(each, Game)}
    versions = {each.slug for each in (*owners, *Version.objects.filter(game__slug__in=games))}
    found = {table: Removal(table) for table in all_tables().values()}
    own = found[table_of(Game)]
    own.deleted = {each.pk for each in owners if isinstance(each, Game)}
    for table, removal in found.items():
        for model_field in _game_fields(table):
            is_version = getattr(model_field, "is_version", False)
            _drop_slugs(removal, model_field, versions if is_version else games)
        _follow_references(removal, found)
        removal.changed = {
            pk: to for pk, to in removal.changed.items() if pk not in removal.deleted
        }
    found[table_of(Location)].deleted |= _own_places(games, found)
    _leave_a_game_on_show(found[table_of(Settings)], games)
    return [each for each in found.values() if each is not own and (each.deleted or each.changed)]


def _game_fields(table: Table) -> list[Any]:
    return [c.field for c in table.columns if isinstance(c.field, GameField | GameListField)]


def _drop_slugs(removal: Removal, model_field: Any, slugs: set[str]) -> None:
    name = model_field.name
    # A learned move with no games would be learned in all of them.
    needs_one = not model_field.blank or (model_field.model, name) == (LearnedMove, "games")
    for pk, text in removal.table.model._base_manager.exclude(**{name: ""}).values_list("pk", name):
        if slugs.isdisjoint(listed := split_list(text)):
            continue
        left = LIST_SEPARATOR.join(each for each in listed if each not in slugs)
        if needs_one and not left:
            removal.deleted.add(pk)
        else:
            removal.changed.setdefault(pk, {})[name] = left


def _follow_references(removal: Removal, found: dict[Table, Removal]) -> None:
    for _index, column, target in removal.table.references:
        gone, name = found[target].deleted, column.field.attname
        for pk, other in removal.table.model._base_manager.values_list("pk", name) if gone else ():
            if other in gone and column.field.null:
                removal.changed.setdefault(pk, {})[name] = None
            elif other in gone:
                removal.deleted.add(pk)


def _own_places(games: set[str], found: dict[Table, Removal]) -> set[int]:
    """The added places that these games' saves name, and that nothing which stays refers to."""
    numbers = SaveNumber.objects.filter(kind="location")
    own = set(numbers.filter(game__slug__in=games).values_list("means", flat=True))
    others = set(numbers.exclude(game__slug__in=games).values_list("means", flat=True))
    places = set()
    for place in Location.objects.filter(origin=None):
        slugs = {place.slug, *split_list(place.former_slugs)}
        if slugs & own and not slugs & others:
            places.add(place.pk)
    for table, _index, column in table_of(Location).referrers if places else ():
        rows = table.model._base_manager.values_list("pk", column.field.attname)
        places -= {place for pk, place in rows if pk not in found[table].deleted}
    return places


def _leave_a_game_on_show(removal: Removal, games: set[str]) -> None:
    left = set(Game.objects.exclude(slug__in=games).values_list("slug", flat=True))
    for pk, hidden in Settings.objects.values_list("pk", "hidden_games"):
        if left <= set(split_list(hidden)):
            removal.changed[pk] = {"hidden_games": ""}


def _reason(owner: Game | Version) -> str:
    return f"Deleted with the {owner._meta.model_name} {owner.slug}"


def delete_rows_of(owner: Game | Version, user_id: int | None) -> None:
    """Call it under the write lock, before the owner is deleted."""
    bump_revision()
    for removal in reversed(removals([owner])):
        model, deleted, changed = removal.table.model, list(removal.deleted), list(removal.changed)
        record_baselines(model, changed)
        record_history(model, changed, "~", user_id, f"Before: {_reason(owner)}")
        for pk, values in removal.changed.items():
            model._base_manager.filter(pk=pk).update(**values)
        record_history(model, changed, "~", user_id, _reason(owner))
        record_history(model, deleted, "-", user_id, _reason(owner))
        delete_rows(removal.table, deleted)


def undelete_rows_of(owner: Game | Version, user_id: int | None) -> None:
    """Call it under the write lock, once the owner is back."""
    bump_revision()
    reason = f"Came back with {owner.slug}"
    for table in all_tables().values():
        rows, past = table.model._base_manager, history_model(table.model).objects
        later = past.filter(id=OuterRef("id"), history_id__gt=OuterRef("history_id"))
        # A row that somebody has edited or brought back since is left as it is.
        last = past.filter(~Exists(later), history_change_reason=_reason(owner))
        if deleted := list(last.filter(history_type="-")):
            rows.bulk_create(_revived(table, deleted), ignore_conflicts=True)
            record_history(table.model, [each.id for each in deleted], "+", user_id, reason)
        changed = last.filter(history_type="~").values("id")
        before = past.filter(id__in=changed, history_change_reason=f"Before: {_reason(owner)}")
        records = {each.id: each for each in before.order_by("history_id")}
        for row in _revived(table, list(records.values())):
            names = [column.field.attname for column in table.columns]
            rows.filter(pk=row.pk).update(**{name: getattr(row, name) for name in names})
        record_history(table.model, list(records), "~", user_id, reason)


def _revived(table: Table, records: list[Any]) -> Iterator[Any]:
    """The rows as they were, but for those that need a row which has been deleted since."""
    living = {
        column.field: set(target.model._base_manager.values_list("pk", flat=True))
        | {record.id for record in records if target is table}
        for _index, column, target in (table.references if records else ())
    }
    for record in records:
        values = {c.field.attname: getattr(record, c.field.attname) for c in table.columns}
        lost = [each for each, pks in living.items() if values[each.attname] not in pks]
        if all(each.null for each in lost):
            values |= dict.fromkeys(each.attname for each in lost)
            yield table.model(**values | {"id": record.id, "origin": record.origin})
