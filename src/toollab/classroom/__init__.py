"""Getting a room ready: models, checks, Jupyter and bundles. Importing this imports nothing."""
