"""Playing many games between bots, and adding up what happened."""
