"""Compiles fixtures/go/ from the source tables: `python -m dex.go.compiler FOLDER GAMEMASTER`."""
