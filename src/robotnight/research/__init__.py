"""The forms that a game takes for learning agents: numbers and arrays, or text. Games fill them in for the adapters."""
