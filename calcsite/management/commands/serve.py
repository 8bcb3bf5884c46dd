"""`calcsite serve`: get everything ready, then become gunicorn."""

import os
import socket
import sys
from argparse import ArgumentTypeError
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connections

from calcsite import startup
from dex.assets import ASSETS_DIR, IN_CHECKOUT
from dex.store.seeding import seed

# NumPy would start a thread for each core, and glibc a heap for each thread, in every worker.
_LOW_MEMORY_ENVIRONMENT = {
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "MALLOC_ARENA_MAX": "2",
}


def _address(text: str) -> str:
    host, _, port = text.rpartition(":")
    if not host or not port.isdecimal() or int(port) > 65535:
        raise ArgumentTypeError(f"{text!r} is not HOST:PORT, such as 127.0.0.1:8000")
    return text


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1")
    return int(text)


def _require_free(address: str) -> None:
    host, _, port = address.rpartition(":")
    with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((host.strip("[]"), int(port)))
        except OSError as error:
            raise CommandError(
                f"Cannot listen on {address}: {error.strerror}. "
                "Choose another address with --bind HOST:PORT."
            ) from error


class Command(BaseCommand):
    help = "Migrates, seeds, collects static files and serves the site. Safe to run again."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--bind", type=_address, default="127.0.0.1:8000", metavar="HOST:PORT")
        parser.add_argument("--workers", type=_count, default=2, metavar="N")

    def handle(self, *args: Any, bind: str, workers: int, **options: Any) -> None:
        _require_free(bind)
        self.report(f"The data folder is {settings.DATA_DIR}")
        with startup.explaining_database_errors():
            self.report("Preparing the database...")
            startup.migrate()
            seed(self.report)
            startup.collect_static_files(self.report)
            if not User.objects.filter(is_superuser=True).exists():
                program = sys.argv[0] if Path(sys.argv[0]).stem == "calcsite" else "calcsite"
                self.report(f"To edit data at /admin/, make an account: {program} createsuperuser")
        connections.close_all()
        self.report("Starting the workers...")
        # -P, so that a folder named like a package, in the working directory, is not imported.
        gunicorn = ["-P", "-m", "gunicorn", "--config", "python:calcsite.gunicorn_conf"]
        command = [sys.executable, *gunicorn, f"--bind={bind}", f"--workers={workers}"]
        os.execve(
            sys.executable,
            command,
            _LOW_MEMORY_ENVIRONMENT | dict(os.environ) | _checkout_environment(),
        )

    def report(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()


def _checkout_environment() -> dict[str, str]:
    """`manage.py` runs from a checkout that need not be installed."""
    if not IN_CHECKOUT:
        return {}
    folders = (str(ASSETS_DIR), os.environ.get("PYTHONPATH"))
    return {"PYTHONPATH": os.pathsep.join(filter(None, folders))}
