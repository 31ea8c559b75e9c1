"""The cases of the career."""

from robotnight.games.inhuman_conditions.career import CASES, RANKS
from robotnight.games.inhuman_conditions.content.built_in import built_in
from robotnight.games.inhuman_conditions.content.presets import PRESETS
from tests.games.inhuman_conditions.scenes import GAME
from tests.support.threaded import serving


def test_a_case_fixes_its_penalty_and_leaves_the_card_to_chance():
    typed = {card.id for card in built_in().penalties if not card.needs}
    for preset in CASES.values():
        assert preset.deal.keys() == {"penalty"}
        assert preset.deal["penalty"] in typed


def test_the_first_case_leaves_the_guided_games_topic():
    assert PRESETS["lesson"].deal["module"] not in RANKS[0][0].modules


def test_the_deeper_modules_and_advanced_rules_wait_for_the_higher_ranks():
    deeper = {module.id for module in built_in().modules if module.deeper}
    assert [any(deeper & {*case.modules} for case in cases) for cases in RANKS].index(True) == 4
    assert [any(case.rules for case in cases) for cases in RANKS].index(True) == 3


def test_a_room_starts_a_case_with_a_bot_that_no_lobby_offers(tmp_path):
    with serving(tmp_path) as site:
        (listed,) = (game for game in site.http.get("/api/games").json() if game["id"] == GAME)
        assert listed["bots"] == ["sharp", "rookie", "random"]
        (ada,) = site.party("Ada", game=GAME)
        ada.do("start", preset="case-conscience")
        assert [player["bot"] for player in ada.room["players"]] == [None, "suspect-5"]
        assert ada.view["penalty"]["id"] == "knock-your-answer"
