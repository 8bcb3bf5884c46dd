"""A real fight as a player records it by hand: what was chosen, and what was seen to happen."""
