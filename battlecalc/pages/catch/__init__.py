"""Catching."""
