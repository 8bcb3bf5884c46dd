"""The Pokédex's trainers."""
