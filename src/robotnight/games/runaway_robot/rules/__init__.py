"""The rules. A `State` is frozen throughout: a rule returns a new one."""
