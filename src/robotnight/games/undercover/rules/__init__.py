"""The rules. For speed, an action or a tick begins with `Table.copy`, and the rules change that copy in place."""
