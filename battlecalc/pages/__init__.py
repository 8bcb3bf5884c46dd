"""One folder for each page, with its form, wording, views, API and URLs."""
