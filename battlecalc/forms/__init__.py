"""Query forms: one validation for a page, its fragment and its API route."""
