"""Compiles `fixtures/` from the source tables: `python -m dex.compiler --help`. No Django."""
