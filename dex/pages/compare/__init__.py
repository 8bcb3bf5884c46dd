"""Species side by side."""
