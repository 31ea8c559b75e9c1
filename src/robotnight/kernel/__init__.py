"""What every game is made of, and what everything else is written against."""
