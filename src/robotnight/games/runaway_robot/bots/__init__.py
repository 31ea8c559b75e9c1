"""The bots, and the searches that they share with the review."""
