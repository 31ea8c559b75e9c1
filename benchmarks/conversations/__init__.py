"""Measures the bots of Inhuman Conditions in typed interviews with someone who has not seen their script."""
