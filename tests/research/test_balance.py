import pytest

from robotnight.kernel.registry import find_game
from robotnight.research.balance import balance_of
from scripts.balance import STUDIES


def balance(game, players, has_packs=False, **options):
    return balance_of(find_game(game), players, options, has_packs)


@pytest.mark.parametrize("game", STUDIES)
def test_each_games_usual_settings_have_been_measured(game):
    assert balance(game, 2).exact


def test_more_players_and_a_harder_mode_win_less():
    cases = [
        balance("runaway-robot", players, mode=mode)
        for players, mode in ((2, "simple"), (5, "standard"), (5, "expert"))
    ]
    assert [each.players for each in cases] == [2, 5, 5]
    assert cases[0].sides["players"] > cases[1].sides["players"] > cases[2].sides["players"]


def test_an_option_that_means_nothing_to_bots_changes_nothing():
    assert balance("runaway-robot", 3, hints=True) == balance("runaway-robot", 3, mode="standard")


def test_other_settings_or_cards_get_the_nearest_figures_and_are_told_so():
    usual = balance("undercover", 6, mode="stealth-coop")
    for other in (
        balance("undercover", 6, mode="stealth-coop", reach=1),
        balance("undercover", 6, True, mode="stealth-coop"),
    ):
        assert (other.sides, other.exact) == (usual.sides, False)
    assert balance("undercover", 29, mode="stealth-coop").players == 20


def test_figures_are_never_borrowed_from_another_mode_or_level():
    assert balance("undercover", 20, place="ground") is None
    assert balance("sneak-in-the-grass", 1, level="mine") is None
