"""The Pokédex's natures."""
