"""A query to a fight and its edits, and a fight back to inputs and links."""
