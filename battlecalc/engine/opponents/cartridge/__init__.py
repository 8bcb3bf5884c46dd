"""The games' own trainers. `trainer.py` is the way in, and `scoring/` holds a file for each flag.

Emerald has one AI. Ruby, Sapphire, FireRed and LeafGreen share an earlier one.
"""
