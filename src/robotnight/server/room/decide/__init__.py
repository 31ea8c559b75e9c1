"""Checking each command against the state, and giving the events that it causes. It is pure."""
