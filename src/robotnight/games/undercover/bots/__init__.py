"""Bots for every role."""
