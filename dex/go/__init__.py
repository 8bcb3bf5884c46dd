"""Pokémon GO's own species, moves and types, which no Generation 3 page sees."""
