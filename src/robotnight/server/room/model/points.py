"""What things score. The tally and an evening agree, so that what a game says a guess is worth holds in both."""

POINTS_A_WIN, POINTS_A_GUESS = 2, 1
POINTS_A_WIN_AGAINST_OTHERS = 4
"""Only an evening gives these."""
