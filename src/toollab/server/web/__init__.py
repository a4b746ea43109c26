"""The web page: a playground, a form for each tool, past runs, and the token view."""
