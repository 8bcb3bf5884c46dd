"""Goals for a Pokémon, and the spread, level or stat that meets them."""
