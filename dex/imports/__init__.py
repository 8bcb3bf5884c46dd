"""Reads a fan game's own files."""
