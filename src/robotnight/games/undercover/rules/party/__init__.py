"""The party style, in which everyone moves on one beat.

An action only notes a choice in its seat's `Mind`. All that others can see changes on the beat, so neither a choice nor
the moment at which it was made can show.
"""
