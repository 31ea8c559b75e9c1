"""Deduction the slow way, from a view alone, sharing nothing with the game's counter."""


def candidates(view):
    """What each (row, slot) may hold by its own clues. The Runaway comes last, as a row of one."""
    slots = {(seat, index): slot for seat, row in enumerate(view.rows) for index, slot in enumerate(row)}
    in_sight = {*view.hand, *view.laid_out}
    for slot in slots.values():
        in_sight |= {slot.number, *(clue.helper for clue in slot.clues)}
    hidden = [number for number in range(1, 21) if number not in in_sight]
    return {
        spot: [slot.number] if slot.number else [n for n in hidden if all(n in clue.allows for clue in slot.clues)]
        for spot, slot in slots.items()
    } | {(len(view.rows), 0): hidden}


def layouts(open_spots):
    """Every way to give each spot a different one of its candidates, with the rows in order."""
    if not open_spots:
        yield {}
        return
    row, index = spot = min(open_spots, key=lambda spot: len(open_spots[spot]))
    for number in open_spots[spot]:
        others = {
            (r, i): [n for n in numbers if n != number and (r != row or (n < number) == (i < index))]
            for (r, i), numbers in open_spots.items()
            if (r, i) != spot
        }
        for layout in layouts(others):
            yield {spot: number, **layout}


def can_be(open_spots, spot, numbers):
    return any(layouts(open_spots | {spot: list(numbers)}))


def runaway_odds(view, runaway):
    found = [layout[len(view.rows), 0] for layout in layouts(candidates(view))]
    return found.count(runaway) / len(found)
