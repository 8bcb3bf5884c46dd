"""Writes a pack into the site's own, editable tables: the second step of `import_game`.

`planning.py` is the entry point. Its plan is previewed and written as a spreadsheet's is.
"""
