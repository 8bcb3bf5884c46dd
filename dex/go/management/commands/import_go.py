from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection

from dex.go.catalog import go_types
from dex.go.gamemaster import MAX_BYTES, GamemasterError, read_gamemaster
from dex.go.importing import import_gamemaster
from dex.go.models import LastImport


class Command(BaseCommand):
    help = "Updates Pokémon GO's species and moves from PvPoke's gamemaster.json, keeping edits."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="PvPoke's src/data/gamemaster.json")
        parser.add_argument("--dry-run", action="store_true", help="report, and change nothing")

    def handle(self, *args: Any, file: Path, dry_run: bool, **options: Any) -> None:
        try:
            with Path(file).open("rb") as stream:
                gamemaster = read_gamemaster(stream.read(MAX_BYTES + 1), go_types())
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
        except GamemasterError as error:
            raise CommandError(f"Nothing was changed.\n{error}") from error
        if LastImport._meta.db_table not in connection.introspection.table_names():
            raise CommandError("The database is not set up yet. Run `calcsite migrate` first.")
        report = import_gamemaster(gamemaster, dry_run=dry_run)
        for table in report.tables:
            for title, lines in table.sections():
                self.say(
                    f"{table.title}. {title} ({len(lines)}):", *(f"  {line}" for line in lines)
                )
        self.say(*report.notes(), *(table.summary() for table in report.tables))
        self.say("A dry run: nothing was changed." if dry_run else "Imported.")

    def say(self, *lines: str) -> None:
        """A terminal that lacks a letter must not make a finished import look failed."""
        encoding = getattr(self.stdout, "encoding", None) or "utf-8"
        self.stdout.write("\n".join(lines).encode(encoding, "replace").decode(encoding))
