"""The Pokédex's items."""
