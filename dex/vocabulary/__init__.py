"""The fixed words of the Pokédex: what it shows, and what people and decompilations write."""
