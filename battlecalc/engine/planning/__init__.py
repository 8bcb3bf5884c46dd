"""What will come of a battle: whole runs and their odds, on top of the battle and its opponents."""
