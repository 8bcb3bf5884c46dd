from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from dex.spreadsheets.formats import FORMATS
from dex.spreadsheets.sheets import all_sheets
from dex.store.seeding import require_seeded

_FORMATS = {f".{each.extension}": each for each in FORMATS}


class Command(BaseCommand):
    help = "Writes a table of the Pokédex to a .csv or .xlsx file."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("table", choices=sorted(all_sheets()))
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, table: str, file: Path, **options: Any) -> None:
        if file.suffix.lower() not in _FORMATS:
            raise CommandError(f"{file}: the file's name must end in .csv or .xlsx")
        require_seeded()
        dataset = all_sheets()[table].dataset()
        try:
            file.write_bytes(_FORMATS[file.suffix.lower()].write(dataset))
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}") from None
        self.stdout.write(f"Wrote {len(dataset.rows):,} rows to {file}")
