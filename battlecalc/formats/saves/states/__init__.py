"""Emulators' save states, which hold the game's memory."""
