"""Policies that choose for the player's side in a rollout."""
