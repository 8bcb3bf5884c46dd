"""The tools' JSON routes."""
