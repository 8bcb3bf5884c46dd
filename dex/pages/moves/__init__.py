"""The Pokédex's moves."""
