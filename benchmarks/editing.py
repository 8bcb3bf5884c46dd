"""What an admin's edit costs the next visitor, and how long imports hold the write lock."""

import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import cycle, islice, product
from unittest.mock import patch

from django.db import transaction

from benchmarks.harness import Figure, bare_seconds, cpu_seconds, request
from dex.catalog.live import current_catalog
from dex.models import LearnedMove, Species
from dex.spreadsheets import importing
from dex.spreadsheets.files import MAX_ROWS
from dex.spreadsheets.sheets import all_sheets
from dex.store.writing import Author

CALCULATION = {"a-species": "salamence", "a-move1": "earthquake", "b-species": "metagross"}


def edit_a_base_stat(value: int) -> None:
    Species.objects.filter(slug="salamence").update(attack=value)


def edit_a_learnset(value: int) -> None:
    """The most expensive edit, since the next page needs the largest table built again."""
    rows = LearnedMove.objects.filter(species__slug="salamence", move__slug="fly", method="level")
    rows.update(level=value - 85)


def after_an_edit(
    work: Callable[[], object], edit: Callable[[int], None] = edit_a_base_stat
) -> float:
    work()
    ratios = []
    for value in islice(cycle((134, 135)), 10):
        edit(value)
        ratios.append(cpu_seconds(work) / bare_seconds())
    return statistics.median(ratios)


def new_learnset_rows(count: int) -> str:
    catalog = current_catalog()
    keys = islice(product((98, 99), catalog.species, catalog.moves), count)
    return "level,species,move,method\n" + "".join(f"{n},{s},{m},level\n" for n, s, m in keys)


def import_seconds(rows: int) -> tuple[float, float]:
    """The total time and the time under the write lock. The new rows are rolled back."""
    content, held, write_lock = new_learnset_rows(rows), [], importing.write_lock

    @contextmanager
    def timed_lock() -> Iterator[None]:
        start = time.perf_counter()
        with write_lock():
            yield
        held.append(time.perf_counter() - start)

    with transaction.atomic(), patch.object(importing, "write_lock", timed_lock):
        start = time.perf_counter()
        importing.run_import(all_sheets()["learnsets"], content.encode(), Author("A benchmark"))
        total = time.perf_counter() - start
        transaction.set_rollback(True)
    return total, sum(held)


def run() -> Iterator[Figure]:
    calculation = after_an_edit(request("/api/v1/calc", CALCULATION))
    yield Figure("The next calculation after an edit", calculation, at_most=1000)
    page = after_an_edit(request("/calc/", {"a-species": "salamence"}))
    yield Figure("The next calculator page after an edit", page, at_most=1000)
    page = after_an_edit(request("/calc/", {"a-species": "salamence"}), edit_a_learnset)
    yield Figure("The next calculator page after a learnset's edit", page)
    for rows in (20_000, MAX_ROWS):
        total, locked = import_seconds(rows)
        yield Figure(f"Importing {rows:,} new learnset rows", total, "s")
        # Other writers wait 30 s for SQLite's lock.
        yield Figure(f"The write lock of {rows:,} rows", locked, "s", at_most=15)
