"""Undercover: walk like a Robot, and spot who else is only pretending."""
