"""Frames: what a widget or a picture shows of a deal, as plain data."""
