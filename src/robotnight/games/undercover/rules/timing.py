"""How long things take, in ticks."""

TICK_MS = 100
TICKS_A_SECOND = 1000 // TICK_MS

COUNTDOWN = 30
STEP = 5
SLOW_STEP = 2 * STEP
QUICK_RETURN = 60
"""With the option `quick_return`, the way back along a whole lane takes no longer."""
LONGEST_HESITATION = 5
BALL = 10
FEINT = 8
QUESTION = 10
HANDSHAKE = 10
BETWEEN_HANDSHAKES = 30
BETWEEN_HANDSHAKES_OF_A_PAIR = 100
BETWEEN_HEATS = 50

LONGEST_GAME = 20 * 60 * TICKS_A_SECOND
"""A game or a heat with no time limit is called at this point, so that an abandoned one ends."""
