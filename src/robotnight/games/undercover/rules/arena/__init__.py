"""The game in real time, among computer Robots."""
