"""The spread solver."""
