"""A single battle, played turn by turn. `simulate.py` is the way in."""
