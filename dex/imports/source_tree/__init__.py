"""Reads a fan game from its pret decompilation. It only reads text, and builds or runs nothing.

`reading.py` is the entry point.
"""

from dex.imports.source_tree.files import Tree
from dex.imports.source_tree.reading import read_source_tree

__all__ = ["Tree", "read_source_tree"]
