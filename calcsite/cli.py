"""The `calcsite` command."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    settings = os.environ.setdefault("DJANGO_SETTINGS_MODULE", "calcsite.settings")
    try:
        import_module(settings)
    except ImproperlyConfigured as error:  # Django would only say that the command is unknown
        sys.exit(str(error))
    execute_from_command_line(sys.argv)
