"""Raising a Pokémon: its stats, its IVs, its EVs and its eggs."""
