"""The forms of the tools: one for each page and its API route."""
