"""The speed tiers of a format, with my party placed in them."""
