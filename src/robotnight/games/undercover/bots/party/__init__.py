"""Bots for the party style. They have a person's limits, and make honest mistakes."""
