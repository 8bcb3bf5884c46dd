"""Any table as a CSV or XLSX file, and back.

An import goes `files` → `headers` → `cells` → `planning`, none of which write, then `importing`.
"""
