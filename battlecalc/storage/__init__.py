"""Played battles in the database, and the upgrades of their formats."""
