"""The game on real tiles, where phones deal the cards and keep the score."""
