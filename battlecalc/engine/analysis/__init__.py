"""What a match-up, a turn or a whole battle risks."""
