"""A Pokémon's stats, taken apart."""
