"""Short ways to play a `Match` of any game."""


def played(match, *moves):
    """Each move is made by the first seat that the game waits for."""
    for move in moves:
        match.act(match.to_act()[0], move)
    return match


def offered(match, seat, kind):
    return [action for action in match.legal(seat) if isinstance(action, kind)]
