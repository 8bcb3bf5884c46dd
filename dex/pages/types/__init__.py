"""The Pokédex's types."""
