"""The manual's examples, and the part of the training example that needs no PyTorch."""

import re
from pathlib import Path

import robotnight
from examples import train
from robotnight.games.inhuman_conditions.content.built_in import built_in

MANUAL = (Path(__file__).parents[2] / "docs" / "developing" / "research.md").read_text("utf-8")


def run(heading):
    names = {}
    exec(re.search(rf"## {heading}\n\n```py\n(.*?)```", MANUAL, re.DOTALL)[1], names)
    return names


def test_the_pettingzoo_example_plays_a_match_that_replays():
    assert robotnight.Match.replay(run("PettingZoo")["record"]).outcome


def test_the_openspiel_example_chooses_a_move(capsys):
    run("OpenSpiel")
    assert capsys.readouterr().out.startswith("place ")


def test_the_textarena_example_ends_with_a_stamp():
    names = run("TextArena")
    assert names["done"]
    assert names["info"][0]["reason"] in ("caught", "wrongful_stamp")


def test_the_manual_counts_the_cards_that_have_checks():
    modules = built_in().modules
    restrictions = [card.restriction for module in modules for card in module.patient]
    drives = [drive for module in modules for card in module.violent for drive in card.drives]
    penalties = [card for card in built_in().penalties if not card.needs]
    counts = [f"{sum(bool(card.checks) for card in deck)} of {len(deck)}" for deck in (restrictions, drives, penalties)]
    assert re.findall(r"\| (\d+ of \d+) \|", MANUAL) == counts


def test_the_training_example_tells_a_winning_agent_that_it_won_and_pays_it():
    env, sharp = train.Solo(), robotnight.bot(train.GAME, "sharp", 1)
    env.reset(seed=1)
    paid, over = 0, False
    while not over:
        match = env.game.match
        action = env.game.actions.index(sharp.choose(match.view(0), match.legal(0)))
        assert env.action_masks()[action]
        features, reward, over, _, info = env.step(action)
        assert env.observation_space.contains(features)
        paid += reward
    assert info == {"won": True}
    assert paid > 2


def test_the_training_example_reports_wilsons_interval(capsys):
    train.report("agent", [True] * 81 + [False] * 182)
    assert capsys.readouterr().out.endswith("wins 0.308 (0.255 to 0.366)\n")
