"""The Pokédex as JSON."""
