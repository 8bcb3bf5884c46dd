from typing import Any

from django.core.management.base import BaseCommand

from dex.store.seeding import seed


class Command(BaseCommand):
    help = "Loads the shipped Pokédex into the database, and keeps whatever an admin changed."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        if options["verbosity"]:
            seed(self.stdout.write)
        else:
            seed()
