"""One set against all."""
