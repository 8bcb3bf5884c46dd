"""`calcsite backup FILE`."""

from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from calcsite.backups import files, schema
from calcsite.backups.saving import save
from calcsite.startup import explaining_database_errors


def _is_another_kind_of_file(file: Path) -> bool:
    if not file.exists() or (file.is_file() and not file.stat().st_size):
        return False
    try:
        return not (file.is_file() and files.read_header(file))
    except files.BadBackup:
        return True


class Command(BaseCommand):
    help = "Writes all that users stored to one file. The site may be running."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            if _is_another_kind_of_file(file):
                raise CommandError(f"{file} exists and is not a backup. Choose another name.")
            with explaining_database_errors():
                if not schema.migrations()[0]:
                    raise CommandError(
                        "The database is empty. Are CALCSITE_DATA_DIR and DATABASE_URL the site's?"
                    )
                count = save(file)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        except files.BadBackup as error:
            raise CommandError(str(error)) from error
        self.stdout.write(f"Wrote {count:,} rows to {file}")
