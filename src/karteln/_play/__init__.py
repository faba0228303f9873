"""Live play. The engine keeps nothing between requests: each one brings the saved match with it."""
