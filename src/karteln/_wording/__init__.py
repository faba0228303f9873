"""Puts events, refusals and errors into words. The sentences themselves are in karteln/words."""
