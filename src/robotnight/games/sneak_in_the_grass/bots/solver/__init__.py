"""The solver finds the quickest sure win: one in which no mower gets a roll to spot anyone, so no die can spoil it.

Until they spot someone, the mowers' moves don't depend on the players'. So the solver plays the mowers once, and moves
every pose that a player could be in along with them.
"""
