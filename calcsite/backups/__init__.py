"""Backups of all that users stored, in one format for every database and release."""
