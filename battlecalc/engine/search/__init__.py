"""Advice: the player's options, compared by rollouts."""
