"""Sneak in the Grass, by Tim Park: fetch the warhead past the mowers, unseen."""
