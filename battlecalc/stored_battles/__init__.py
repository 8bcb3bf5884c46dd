"""Battles as the site keeps and tells them: between the engine and the pages."""
