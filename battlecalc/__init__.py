"""What happens in a battle, and the pages that ask about it."""
