"""Imports a gamemaster file: all or nothing, and keeping an admin's edits.

A row is updated only if it is still as the fixtures or the last import left it.
"""

import json
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from django.db import connection, transaction

from dex.go import tables
from dex.go.gamemaster import Gamemaster
from dex.go.models import GoEdition, GoMove, GoSpecies, LastImport
from dex.go.tables import fingerprint
from dex.models.bookkeeping import write_lock
from dex.shipped.fixture_files import Row, fixture_rows, split_list
from dex.store.fixture_batch import FixtureBatch
from dex.store.reading import Reader
from dex.store.seeding import seed
from dex.store.tables import Table, table_of
from dex.store.writing import Author, write
from dex.translation import gettext as _


@dataclass
class TableReport:
    title: str
    added: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    kept_edited: list[str] = field(default_factory=list)
    kept_deleted: list[str] = field(default_factory=list)
    not_in_file: list[str] = field(default_factory=list)
    unchanged: int = 0

    def summary(self) -> str:
        counts = {"added": len(self.added), "changed": len(self.changed), "same": self.unchanged}
        return (
            f"{self.title}: "
            + _("%(added)d added, %(changed)d changed, %(same)d the same") % counts
        )

    def sections(self) -> list[tuple[str, list[str]]]:
        sections = [
            (_("Added"), self.added),
            (_("Changed"), self.changed),
            (_("Edited here, and kept; the file would have changed"), self.kept_edited),
            (_("Deleted here, and not brought back"), self.kept_deleted),
            (_("Not in the file, and kept"), self.not_in_file),
        ]
        return [(title, lines) for title, lines in sections if lines]


@dataclass
class Report:
    date_before: date | None
    date: date | None
    tables: list[TableReport]
    without_fast_move: list[str]
    without_stats: list[str]
    reactive_moves: list[str]
    with_extra_moves: list[str]

    def notes(self) -> list[str]:
        notes = [
            _("Date of the data: %(before)s → %(after)s")
            % {"before": self.date_before or _("unknown"), "after": self.date or _("unknown")}
        ]
        if self.date is None:
            notes.append(_("The file has no date, so it may be older than the data it replaces."))
        elif self.date_before and self.date < self.date_before:
            notes.append(_("The file is older than the data that it replaces."))
        if self.without_fast_move:
            ids = ", ".join(self.without_fast_move)
            notes.append(_("Left out for having no fast move: %(ids)s") % {"ids": ids})
        if self.without_stats:
            ids = ", ".join(self.without_stats)
            notes.append(_("Left out for having no stats: %(ids)s") % {"ids": ids})
        if self.reactive_moves:
            message = _("Left out for firing by themselves, with no energy: %(ids)s")
            notes.append(message % {"ids": ", ".join(self.reactive_moves)})
        if self.with_extra_moves:
            message = _("These have extra attacks, which battles here do not use: %(ids)s")
            notes.append(message % {"ids": ", ".join(self.with_extra_moves)})
        return notes


def import_gamemaster(
    file: Gamemaster, user_id: int | None = None, dry_run: bool = False
) -> Report:
    author = Author(f"gamemaster.json of {file.date or 'no date'}", user_id)
    with write_lock():
        seed()  # or every shipped row would look as if an admin had deleted it
        edition, _created = GoEdition.objects.get_or_create(defaults={"date": file.date})
        last = LastImport.objects.first() or LastImport(edition=edition, fingerprints="{}")
        known = json.loads(last.fingerprints)
        _remove_imported(file.reactive_moves, known.get(tables.MOVES, {}), author)
        reports = [
            _merge(table, rows, known.setdefault(table.name, {}), author)
            for table, rows in ((table_of(GoSpecies), file.species), (table_of(GoMove), file.moves))
        ]
        report = Report(
            edition.date,
            file.date,
            reports,
            file.without_fast_move,
            file.without_stats,
            file.reactive_moves,
            [row["slug"] for row in file.species if row["extra_moves"]],
        )
        last.date = file.date or date.min  # Any later release's data is taken for newer.
        last.shipped_date, last.fingerprints = _shipped_date(), json.dumps(known)
        last.save()
        if edition.date != file.date:
            edition.date = file.date
            edition.save()
        transaction.set_rollback(dry_run)
    return report


def _remove_imported(moves: list[str], imported: dict[str, str], author: Author) -> None:
    """An import by an earlier release took these for fast moves. One that was edited stays."""
    table, reader = table_of(GoMove), Reader()
    fixtures = FixtureBatch(table, reader)
    for origin in moves:
        stored = fixtures.stored.get(origin)
        if stored and imported.get(origin) == fingerprint(table.row(stored.cells)):
            fixtures.remove(stored)
            del imported[origin]
    write(fixtures.batch, reader, author)


def _merge(table: Table, rows: list[Row], imported: dict[str, str], author: Author) -> TableReport:
    """Writes the rows that no admin has edited, and stores their fingerprints in `imported`."""
    reader = Reader()
    fixtures = FixtureBatch(table, reader)
    report = TableReport(str(table.model._meta.verbose_name_plural))
    for new in rows:
        origin = new["slug"]
        shipped = table.row(table.shipped[origin]) if origin in table.shipped else None
        untouched = {imported.get(origin), shipped and fingerprint(shipped)}
        stored = fixtures.stored.get(origin)
        old = table.row(stored.cells) if stored else None
        if old is None:
            if any(untouched):
                report.kept_deleted.append(origin)
            elif fixtures.put(table.cells(new)):
                report.added.append(origin)
            else:
                report.kept_edited.append(origin)  # an admin gave its id to another row
                continue
        elif fingerprint(old) == fingerprint(new):
            report.unchanged += 1
        elif fingerprint(old) in untouched:
            fixtures.put(table.cells(old | new))
            report.changed.append(f"{origin}: {_differences(old, new)}")
        else:
            report.kept_edited.append(f"{origin}: {_differences(old, new)}")
            continue
        imported[origin] = fingerprint(new)
    in_file = {row["slug"] for row in rows}
    report.not_in_file = [origin for origin in fixtures.stored if origin not in in_file]
    write(fixtures.batch, reader, author)
    return report


def _differences(old: Row, new: Row) -> str:
    def describe(column: str) -> str:
        if column not in tables.MOVE_LISTS:
            return f"{column} {old[column] or '—'} → {new[column] or '—'}"
        before, after = set(split_list(old[column])), set(split_list(new[column]))
        gained, lost = sorted(after - before), sorted(before - after)
        return " ".join([column, *(f"+{each}" for each in gained), *(f"-{each}" for each in lost)])

    return "; ".join(describe(column) for column in new if old[column] != new[column])


def _shipped_date() -> date:
    return date.fromisoformat(fixture_rows(tables.EDITION)[0]["date"])


def drop_outdated_import(**signal: Any) -> None:
    """When a new release ships data newer than the last import, replaces the imported rows.

    Seeding alone would take them for an admin's edits, and keep them for ever.
    """
    if LastImport._meta.db_table not in connection.introspection.table_names():
        return
    shipped_date = _shipped_date()
    outdated = LastImport.objects.filter(date__lte=shipped_date, shipped_date__lt=shipped_date)
    if not outdated.exists():
        return
    with write_lock():
        for last in outdated:
            known = json.loads(last.fingerprints)
            for table in (table_of(GoSpecies), table_of(GoMove)):
                _follow_fixtures(table, known.get(table.name, {}))
            GoEdition.objects.update(date=shipped_date)
            last.shipped_date = shipped_date
            last.save()


def _follow_fixtures(table: Table, imported: dict[str, str]) -> None:
    reader = Reader()
    fixtures = FixtureBatch(table, reader)
    for origin, stored in fixtures.stored.items():
        old = table.row(stored.cells)
        if origin in table.shipped and imported.get(origin) == fingerprint(old):
            shipped = table.row(table.shipped[origin])
            fixtures.put(table.cells(shipped | {"name_es": old["name_es"] or shipped["name_es"]}))
    write(fixtures.batch, reader, author=None)
