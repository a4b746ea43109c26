"""The HTTP server: tools, model routes and the web page."""
