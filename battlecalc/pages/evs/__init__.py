"""EV training."""
