#!/usr/bin/env python
"""Django's command line; the same as the installed `calcsite` command."""

from calcsite.cli import main

if __name__ == "__main__":
    main()
