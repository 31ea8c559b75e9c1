"""The game as agents and the lab see it."""
