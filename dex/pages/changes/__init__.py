"""What differs from the original games."""
