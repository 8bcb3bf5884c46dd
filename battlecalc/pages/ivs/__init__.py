"""The IV finder."""
