"""The static site: its Sphinx extension and theme, the build and the local server."""
