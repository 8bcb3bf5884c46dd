"""Pastes as text and as JSON."""
