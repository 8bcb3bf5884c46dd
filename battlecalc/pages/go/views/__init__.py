"""The pages of the Pokémon GO simulator."""
