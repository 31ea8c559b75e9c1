import pytest

from robotnight import IllegalAction, Match
from tests.support.lawns import GAME, action, deal, level


@pytest.mark.parametrize(
    ("board", "word", "reason"),
    [
        *((board, "step", "off the board") for board in ("P^ W R>", "P< W R>", "Pv W R>", "R< W P>")),
        *((board, "attack", "only from behind") for board in ("P> R^", "P> Rv", "P> R<")),
        *((board, "attack", "no mower on the tile in front") for board in ("P^ R>", "P> . R>", "P>R> .", "R> P>")),
        *((board, "attack", "only from open ground") for board in ('"P> R>', "#P> R>")),
        ("P> .", "undo", "option take_back"),
        ("P> .", "jump", "action.type"),
    ],
)
def test_an_action_against_the_rules_is_refused_with_its_reason_and_changes_nothing(board, word, reason):
    match = level(board)
    before = match.view(0), match.record()
    assert action(word) not in [{"type": type(each).__name__.lower()} for each in match.legal(0)]
    with pytest.raises(IllegalAction, match=reason):
        match.act(0, action(word))
    assert (match.view(0), match.record()) == before


@pytest.mark.parametrize("bad", [{"type": "turn"}, {"type": "turn", "side": "about"}, {"type": "step", "far": 2}, 7])
def test_a_malformed_action_is_refused(bad):
    with pytest.raises(IllegalAction, match=r"^action"):
        level("P> .").act(0, bad)


def test_nobody_acts_out_of_turn():
    with pytest.raises(IllegalAction, match="not your turn"):
        level("P> P>").act(1, action("wait"))


ROBOT = {"at": [2, 0], "facing": "east", "pattern": 1}


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"warhead": [3, 0]}, r"deal.warhead: \[3, 0\] is on no tile"),
        ({"players": [{"at": [0, -1], "facing": "east"}]}, r"deal.players\[0\].at: .* no tile"),
        ({"robots": [ROBOT, {**ROBOT, "at": [0, 1]}]}, r"deal.robots\[1\].at: .* no tile"),
        ({"robots": [{**ROBOT, "at": [-1, 0]}]}, r"deal.robots\[0\].at: .* no tile"),
        ({"board": ["..#"]}, "robots can't climb"),
        ({"board": ["...", ".."]}, r"deal.board\[1\]: this row has 2 tiles, and the first has 3"),
        ({"board": [".x."]}, r"deal.board\[0\]: 'x' is no tile"),
        ({"board": ["." * 21]}, r"deal.board\[0\].*20"),
        ({"board": ["..."] * 21}, r"deal.board.*20"),
        ({"board": []}, "deal.board"),
        ({"board": [""]}, "deal.board"),
        ({"robots": []}, "deal.robots"),
        ({"robots": [ROBOT] * 41}, "deal.robots.*40"),
        ({"robots": [{**ROBOT, "pattern": 7}]}, "pattern"),
        ({"robots": [{**ROBOT, "facing": "up"}]}, "facing"),
        ({"players": [{"at": [0, 0], "facing": "east"}] * 2}, "it places 2, and the game has 1"),
        ({"dice": [0]}, r"deal.dice\[0\]"),
        ({"cards": [["AS"]]}, "deal.cards: there must be one for each tile"),
    ],
)
def test_a_bad_level_is_refused_with_its_reason(change, reason):
    with pytest.raises(ValueError, match=reason):
        Match(GAME, 1, deal={**deal("P> W R>"), **change})


@pytest.mark.parametrize("players", [0, 5])
def test_the_game_is_for_one_to_four(players):
    with pytest.raises(ValueError, match="1 to 4 players"):
        Match(GAME, players)


@pytest.mark.parametrize(
    ("name", "value"), [("robots", 0), ("robots", 13), ("attack_roll", 0), ("attack_roll", 7), ("max_rounds", 0)]
)
def test_an_option_out_of_range_is_refused(name, value):
    with pytest.raises(ValueError, match=f"options.{name}"):
        Match(GAME, 1, options={name: value})


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="there is no level nowhere"):
        Match(GAME, 1, options={"level": "nowhere"})
