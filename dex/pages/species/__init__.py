"""The Pokédex's species."""
