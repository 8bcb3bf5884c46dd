"""What each move does, by its effect."""
