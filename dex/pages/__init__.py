"""The Pokédex's pages, each in a folder with its form, views, API and URLs."""
