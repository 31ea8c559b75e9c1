"""The interview, and the three scenarios that are played with its cards."""
