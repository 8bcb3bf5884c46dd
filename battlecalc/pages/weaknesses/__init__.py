"""What my party is weak to, and what it hits hard."""
