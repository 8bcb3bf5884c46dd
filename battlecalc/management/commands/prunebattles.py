"""Deletes the stored battles that nobody has played for a while."""

from datetime import timedelta
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from battlecalc.storage.store import prune

_A_CENTURY = 36_500


class Command(BaseCommand):
    help = __doc__

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--days", type=int, required=True, help="keep those played in this many last days"
        )

    def handle(self, *args: Any, days: int, **options: Any) -> None:
        if not 0 <= days <= _A_CENTURY:
            raise CommandError(f"--days must be from 0 to {_A_CENTURY}.")
        self.stdout.write(f"Battles deleted: {prune(timedelta(days=days))}")
