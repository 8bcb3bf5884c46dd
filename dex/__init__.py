"""What things are: species, moves, items and the rest. Never imports battlecalc."""
