"""The JSON routes under /api/v1/, a module each."""
