"""My box."""
