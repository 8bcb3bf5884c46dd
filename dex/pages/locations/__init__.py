"""The Pokédex's locations."""
