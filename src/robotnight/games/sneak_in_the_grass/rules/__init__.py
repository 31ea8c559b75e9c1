"""The rules. A `State` is frozen. For speed, `apply` copies its `Lawn`, and the rules change that copy in place."""
