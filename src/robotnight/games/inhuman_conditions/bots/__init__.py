"""The bots. Each sees its seat's view and nothing else."""
