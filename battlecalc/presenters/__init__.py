"""A battle as the pages and the API show it: narration, timelines, standings and options."""
