from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from dex.imports.any_game import read_game_at
from dex.packs.pack import Pack
from dex.site_game.planning import game_slug, import_author, plan_game
from dex.spreadsheets.importing import ImportPlan, apply_plan
from dex.spreadsheets.problems import ImportRefused
from dex.store.seeding import require_seeded

_SHOWN_FOR_EACH_TABLE = 40


class Command(BaseCommand):
    help = "Makes a fan game the site's own, from its source or its .gba file, all or nothing."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "path", type=Path, help="a tree's folder, a .gba file, or a ZIP of either"
        )
        parser.add_argument("--name", required=True, help="the game's name, which gives its slug")
        parser.add_argument("--dry-run", action="store_true", help="only show what would change")
        parser.add_argument(
            "--no-input",
            "--noinput",
            action="store_false",
            dest="interactive",
            help="do not ask first",
        )

    def handle(self, *args: Any, path: Path, name: str, **options: Any) -> None:
        require_seeded()
        try:
            game_slug(name)
            self._import(read_game_at(path, name), options)
        except ImportRefused as refused:
            raise CommandError(f"Nothing was imported.\n{refused}") from None

    def _import(self, pack: Pack, options: dict[str, Any]) -> None:
        plan = plan_game(pack)
        self._show(plan, options["verbosity"])
        if options["dry_run"]:
            self.stdout.write("This was a dry run: nothing was written.")
        elif not plan.changes:
            self.stdout.write("There is nothing to import.")
        elif options["interactive"] and not _agrees():
            raise CommandError("Nothing was imported.")
        else:
            # The plan on show is used, unless somebody has edited since it was made.
            plans = iter([plan])
            author = import_author(pack.name)
            apply_plan(lambda: next(plans, None) or plan_game(pack), author, plan.digest)
            self.stdout.write(
                "Imported. To show this game alone, hide the others in Site settings."
            )

    def _show(self, plan: ImportPlan, verbosity: int) -> None:
        for note in plan.notes:
            self.stderr.write(str(note), self.style.WARNING)
        for table in plan.tables:
            shown = table.changes if verbosity > 1 else table.changes[:_SHOWN_FOR_EACH_TABLE]
            for change in shown:
                self.stdout.write(f"{table.table.name}: {change.key}: {change.summary}")
            if more := len(table.changes) - len(shown):
                self.stdout.write(f"{table.table.name}: … and {more:,} more, which -v 2 shows")
        self.stdout.write(plan.summary)


def _agrees() -> bool:
    try:
        return input("Import it? [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        raise CommandError(
            "Nothing was imported: there is nobody to ask. Pass --no-input."
        ) from None
