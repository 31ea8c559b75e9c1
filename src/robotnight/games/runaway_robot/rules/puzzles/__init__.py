"""Puzzles for one player: making them, reasoning them out, and playing them."""
