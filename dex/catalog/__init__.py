"""The whole Pokédex in memory. No Django, but for `live`, which reads the database."""

from dex.catalog.catalog import Catalog
from dex.catalog.index import Index

__all__ = ["Catalog", "Index"]
