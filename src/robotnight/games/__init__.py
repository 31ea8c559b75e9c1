"""One folder a game. Each registers under the entry point group `robotnight.games`."""
