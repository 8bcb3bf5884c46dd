"""What several of the Pokédex's pages use."""
