"""What the foe will do now, and whom it sends in next."""
