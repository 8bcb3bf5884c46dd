from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from dex.spreadsheets.files import MAX_BYTES
from dex.spreadsheets.importing import PREVIEWED_CHANGES, ImportPlan, plan_import, run_import
from dex.spreadsheets.problems import ImportRefused
from dex.spreadsheets.sheets import all_sheets
from dex.store.seeding import require_seeded
from dex.store.writing import Author


class Command(BaseCommand):
    help = "Reads a CSV or XLSX file into a table of the Pokédex, all or nothing."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("table", choices=sorted(all_sheets()))
        parser.add_argument("file", type=Path)
        parser.add_argument("--dry-run", action="store_true", help="only show what would change")
        parser.add_argument(
            "--replace",
            action="store_true",
            help="also delete the rows that the file lacks, of each species, location, trainer "
            "or attacking type that it has rows of",
        )

    def handle(self, *args: Any, table: str, file: Path, **options: Any) -> None:
        try:
            with file.open("rb") as opened:
                content = opened.read(MAX_BYTES + 1)
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}") from None
        require_seeded()
        sheet, replace = all_sheets()[table], options["replace"]
        try:
            if options["dry_run"]:
                plan = plan_import(sheet, content, replace=replace)
            else:
                plan = run_import(sheet, content, Author(f"Import of {file.name}"), replace=replace)
        except ImportRefused as refused:
            raise CommandError(f"Nothing was imported.\n{refused}") from None
        self._show(plan)
        if options["dry_run"]:
            self.stdout.write("This was a dry run: nothing was written.")

    def _show(self, plan: ImportPlan) -> None:
        for note in plan.notes:
            self.stderr.write(str(note), self.style.WARNING)
        changes = plan.changes
        for change in changes[:PREVIEWED_CHANGES]:
            self.stdout.write(f"{change.key}: {change.summary}")
        if len(changes) > PREVIEWED_CHANGES:
            self.stdout.write(f"… and {len(changes) - PREVIEWED_CHANGES:,} more")
        self.stdout.write(plan.summary)
