"""The project: settings, root URLs, the server and the `calcsite` command."""
