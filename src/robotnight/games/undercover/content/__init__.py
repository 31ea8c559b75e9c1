"""What comes with the game, and how a pack that adds to it is read."""
