"""The Pokédex's abilities."""
