"""A player's way through one game: their Pokémon, progress and places, and the actions on it."""
