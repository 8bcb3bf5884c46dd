"""A battle, played turn by turn. `setup.py` makes one, and `turn.py` plays it."""
