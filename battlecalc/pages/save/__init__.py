"""A save file, read for the API, My run and the box."""
