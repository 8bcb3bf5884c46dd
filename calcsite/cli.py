"""The `calcsite` command."""

import io
import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import InterfaceError, OperationalError

from calcsite.error_messages import database_error_message, file_error_message


def main() -> None:
    settings = os.environ.setdefault("DJANGO_SETTINGS_MODULE", "calcsite.settings")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # An ASCII locale has no "é" for Pokémon, which must not stop a command.
        sys.stdout.reconfigure(errors="replace")
    try:
        import_module(settings)  # Django would only say that the command is unknown.
        execute_from_command_line(sys.argv)
    except (ImproperlyConfigured, OSError, OperationalError, InterfaceError) as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(_explained(error))


def _explained(error: Exception) -> str:
    if isinstance(error, ImproperlyConfigured):
        return str(error)
    return (
        file_error_message(error) if isinstance(error, OSError) else database_error_message(error)
    )
