"""The query forms of the Pokédex."""
