"""What differs from game to game: the story, the numbering, and where things are found."""
