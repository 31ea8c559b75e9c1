"""Rooms that are split into tables."""


def at_tables(site, people, wishes=None, **fields):
    """Starts a round, and gives the people at each table in the order of their seats. P0 is the host."""
    clients = site.party(*(f"P{n}" for n in range(people)), **fields)
    clients[0].do("set_table", overflow="tables", **wishes or {}).do("start")
    return by_table(clients)


def by_table(clients):
    seated = sorted((each for each in clients if each.sync().state["seats"]), key=lambda each: each.state["seat"])
    return [[each for each in seated if each.state["table"] == n] for n in range(len(clients[0].room["tables"]))]
