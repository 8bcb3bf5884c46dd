"""Takes a visitor's game, and changes its battle settings."""
