"""Pokémon GO's trainer battles: one against one, with no switching and no chance."""
