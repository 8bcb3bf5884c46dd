"""From the damage back to a stat."""
