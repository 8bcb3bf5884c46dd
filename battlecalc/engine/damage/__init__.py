"""Damage: `hit.py` is the way in, and each rule set's formula has a module."""
