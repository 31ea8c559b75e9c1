"""Bots that play from the view alone, which holds all but the dice."""
