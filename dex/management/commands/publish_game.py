from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError, CommandParser

from dex.imports.any_game import read_game_at
from dex.models import PublishedPack
from dex.packs.pack import BadPack, Pack
from dex.spreadsheets.problems import ImportRefused
from dex.store.seeding import require_seeded
from dex.vocabulary.slugs import slug_from


class Command(BaseCommand):
    help = "Offers a game under My game, beside the site's own. The same name gives a new release."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "path", type=Path, help="a tree's folder, a .gba file, or a ZIP of either"
        )
        parser.add_argument("--name", required=True, help="the game's name, which gives its slug")

    def handle(self, *args: Any, path: Path, name: str, **options: Any) -> None:
        require_seeded()
        slug = slug_from(name)
        row = PublishedPack.objects.filter(slug=slug).first() or PublishedPack(slug=slug)
        row.name = " ".join(name.split())
        try:
            row.full_clean(exclude=["content"])
            pack = read_game_at(path, row.name)
            if row.pk:
                pack = pack.as_a_release_of(Pack.from_bytes(bytes(row.content)))
        except ValidationError as error:
            raise CommandError(f"--name: {' '.join(error.messages)}") from None
        except (ImportRefused, BadPack) as refused:
            raise CommandError(f"Nothing was published.\n{refused}") from None
        row.content = pack.to_bytes()
        row.save()
        for note in pack.notes:
            self.stderr.write(str(note), self.style.WARNING)
        self.stdout.write(f"Published, as /calc/?pack={slug}. Its settings are in the admin.")
