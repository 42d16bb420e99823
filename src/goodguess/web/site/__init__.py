"""What holds the apps together: settings, URLs, the store and the server."""
