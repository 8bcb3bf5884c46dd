"""Reads and writes any `Fact` table as rows of text, the form of fixtures and spreadsheets."""
