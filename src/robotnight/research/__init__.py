"""The forms that games fill in for research: arrays or text for learning agents, and the figures of sweeps."""
