"""Reads a fan game from its pret decompilation. It only reads text, and builds or runs nothing.

`importing.py` is the entry point. Each reader gives rows as a spreadsheet would, and the
spreadsheets' planner checks them.
"""
