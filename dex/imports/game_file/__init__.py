"""Reads a game's tables from its own file: a cartridge, a randomised game or a hack.

It runs nothing, and keeps only numbers and names. `reading.py` is the entry point.
"""

from dex.imports.game_file.opening import MAX_FILE_BYTES, GameFileError
from dex.imports.game_file.reading import read_game_file

__all__ = ["MAX_FILE_BYTES", "GameFileError", "read_game_file"]
