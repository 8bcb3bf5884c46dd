"""The formulas: pure Python on `dex.records`, with no Django, I/O or global state."""
