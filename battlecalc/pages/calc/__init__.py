"""The damage calculator."""
