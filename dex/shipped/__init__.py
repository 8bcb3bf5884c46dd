"""Reads the data that ships in `fixtures/`. No Django."""
