from robotnight.kernel.grid import ways_to


def tiles(*rows):
    return {(x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile == "."}


def test_a_way_goes_round_a_wall_and_never_across_a_corner():
    ways = ways_to([(0, 0)], tiles(".#.#", "...#", "###."))
    assert ways == {(0, 0): (0, 0), (0, 1): (0, 0), (1, 1): (0, 1), (2, 1): (1, 1), (2, 0): (2, 1)}


def test_each_spot_leads_to_its_nearest_goal():
    ways = ways_to([(0, 0), (5, 0)], tiles("......"))
    assert (ways[2, 0], ways[3, 0]) == ((1, 0), (4, 0))


def test_the_search_stops_at_the_spot_that_is_asked_for():
    assert set(ways_to([(0, 0)], tiles("......"), until=(2, 0))) == tiles("...")
