"""The site's middleware. `settings.MIDDLEWARE` has the order."""
