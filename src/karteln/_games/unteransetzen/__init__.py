"""Unteransetzen: build each suit outward from its Unter, and be the first with no cards."""
