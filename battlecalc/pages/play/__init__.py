"""Played battles."""
