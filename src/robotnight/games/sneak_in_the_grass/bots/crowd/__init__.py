"""How `sharp` plays alone against many mowers.

A way with no dice is rare there, and waiting opens none. What wins is to be spotted in the right place, so that the
patrols change for the better. Finding that place takes dozens of plans for one move, so they are built for speed.
"""
