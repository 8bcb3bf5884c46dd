"""The fight as a value: its model, its edits, and its conversion for the engine. No Django."""
