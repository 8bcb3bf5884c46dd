"""Exact knock-out odds: `knockout.py` is the way in."""
