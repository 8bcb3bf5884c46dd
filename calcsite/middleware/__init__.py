"""What stands between the internet and the views. `settings.MIDDLEWARE` has the order."""
