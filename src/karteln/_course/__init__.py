"""Exercises. The engine works out every answer and its reason, so the browser only looks them up."""
