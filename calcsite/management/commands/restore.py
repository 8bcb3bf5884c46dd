"""`calcsite restore FILE`."""

from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from calcsite.backups.files import BadBackup
from calcsite.backups.restoring import restore
from calcsite.startup import explaining_database_errors


class Command(BaseCommand):
    help = "Replaces all that the database holds with a backup. The site may be running."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            with explaining_database_errors():
                count = restore(file)
        except (OSError, BadBackup) as error:
            reason = f"{error.strerror}." if isinstance(error, OSError) else error
            raise CommandError(f"Cannot restore {file}. {reason} Nothing was changed.") from error
        self.stdout.write(f"Restored {count:,} rows from {file}")
