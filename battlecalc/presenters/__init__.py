"""The engine's results in words and bars, for the templates."""
