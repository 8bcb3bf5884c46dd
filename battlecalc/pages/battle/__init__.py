"""Simulated battles."""
