"""`calcsite serve`: get everything ready, then become gunicorn."""

import os
import sys
from argparse import ArgumentTypeError
from typing import Any

from django.core.management import BaseCommand, CommandParser, call_command
from django.db import connections


def _address(text: str) -> str:
    host, _, port = text.rpartition(":")
    if not host or not port.isdecimal() or int(port) > 65535:
        raise ArgumentTypeError(f"{text!r} is not HOST:PORT, such as 127.0.0.1:8000")
    return text


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1")
    return int(text)


class Command(BaseCommand):
    help = "Migrates, seeds, collects static files and serves the site. Safe to run again."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--bind", type=_address, default="127.0.0.1:8000", metavar="HOST:PORT")
        parser.add_argument("--workers", type=_count, default=2, metavar="N")

    def handle(self, *args: Any, bind: str, workers: int, **options: Any) -> None:
        self.stdout.write("Preparing the database...")
        call_command("migrate", verbosity=0)
        call_command("seed")
        self.stdout.write("Collecting static files...")
        call_command("collectstatic", interactive=False, verbosity=0)
        self.stdout.flush()
        connections.close_all()
        gunicorn = ["-m", "gunicorn", "--config", "python:calcsite.gunicorn_conf"]
        os.execv(
            sys.executable, [sys.executable, *gunicorn, f"--bind={bind}", f"--workers={workers}"]
        )
