"""Pokémon GO."""
