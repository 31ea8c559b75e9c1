"""What things score. The tally and an evening agree, so that what a game says a guess is worth holds in both."""

POINTS_A_WIN, POINTS_A_GUESS = 2, 1
POINTS_FOR_THE_TOP_HALF = 2
"""Only an evening gives these, on top of any for the win."""
