"""Different moves in a row."""
