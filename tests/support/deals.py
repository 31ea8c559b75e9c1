"""Fixed deals of The Runaway Robot."""

FOR_TWO = {
    "runaway": 7,
    "rows": [[1, 3, 9, 15, 18], [2, 6, 11, 13, 19]],
    "hands": [[4, 5, 8, 10, 20], [12, 14, 16, 17]],
}


def place(helper, seat, slot):
    return {"type": "place", "helper": helper, "seat": seat, "slot": slot}


def guess(number):
    return {"type": "guess", "number": number}


def place_every_helper(*people):
    """Brings a game with one person a seat to its guessing."""
    while (turn := people[0].sync().view["turn"]) is not None:
        people[turn].move()
