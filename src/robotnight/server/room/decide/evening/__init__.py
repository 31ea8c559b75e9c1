"""Planning an evening, changing the plan, and ending it."""
