"""A pack is another game: its tables, laid over the shipped data."""
