"""A room's log and the state that it folds to. It is pure, and imports no wire type."""
