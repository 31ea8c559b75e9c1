"""Reading the cards, gardens and levels that people make."""
