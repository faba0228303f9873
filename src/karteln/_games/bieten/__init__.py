"""Bieten: bid and bluff on five figures in a hand of three cards."""
