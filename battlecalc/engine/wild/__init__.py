"""Meeting a wild Pokémon: catching it, weakening it and fleeing from it."""
