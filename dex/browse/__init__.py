"""What the Pokédex's pages and API derive from the catalog."""
