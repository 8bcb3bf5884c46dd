"""Records as a page or the API shows them: words, addresses, HTML and JSON."""
