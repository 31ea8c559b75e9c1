"""How long things take in the party style. A tick is a second."""

TICK_MS = 1000
GRACE_MS = 700
"""A phone's time to choose ends this long before the beat, so that a choice on a slow network still arrives."""
HESITATION_MS = 12
"""Pieces set off this far apart, in an order that is dealt afresh on each beat."""

# In ticks
BEAT = 3
FIRST_BEAT = 6
"""This leaves time to find one's piece."""
SCORES = 6
LONGEST_BRIEFING = 120
LONGEST_WAIT_FOR_A_LEARNER = 20 * 60

# In beats
ROUND = 30
BETWEEN_TAPS = 3
BETWEEN_QUESTIONS = 3
ON_THE_BENCH = 4
NEW_BALL = 4
GUIDED_BEATS = 4
"""In a guided game, this many wait for the learner."""
