"""A game that subclasses `Game` keeps everything that version 0.1 let it add."""

from importlib.metadata import EntryPoint

import pytest

from robotnight import Match
from robotnight.kernel import registry
from robotnight.kernel.house import HouseRules
from robotnight.kernel.rules import Step
from tests.kernel.toys import Say, Secrets, install


class Strict(HouseRules):
    shown_notes = ("motto",)

    def rotates(self, options):
        return options == "rotating"

    def predictions(self, view):
        return ("odd", "even")

    def came_true(self, view):
        return view

    def chat_closed(self, options):
        return "Hush."

    def on_arrival(self, options, takes_seat):
        return options, takes_seat

    def is_urgent(self, action):
        return action == Say(0)


class Furnished(Secrets):
    rules_version = 2
    bot_pace_ms = 5
    house = Strict()

    def hint(self, view):
        return Say(1)

    def fit_options(self, options, content, added):
        return added

    def with_rules(self, version):
        return Secrets() if version == 1 else super().with_rules(version)


def test_its_optional_methods_reach_the_manifest_and_the_rest_have_their_defaults():
    game = Furnished().manifest()
    assert (game.bot_pace_ms, game.aids.hint(None), game.fitting.options(0, 1, 2)) == (5, Say(1), 2)
    assert (game.turn_based, game.aids.preview(None, Say(0)), game.fitting.cards_in_play(0, 1)) == (True, None, 1)
    assert game.aids.describe(Step(None, 0, Say(2), None)) == '{"type":"say","number":2}'


def test_its_house_rules_become_a_room_policy():
    still, rotating = map(Furnished().manifest().room_policy, ("still", "rotating"))
    assert (still.rotation, rotating.rotation(None)) == (None, 1)
    assert (still.tally.shown_notes, still.tally.counts(None, "said")) == (("motto",), True)
    assert (still.predictions.choices(None), still.predictions.came_true(None)) == (("odd", "even"), ())
    assert still.predictions.came_true("odd") == ("odd",)
    assert (still.privacy.chat_closed, still.privacy.off_the_record) == ("Hush.", False)
    assert (still.interruptions.on_arrival(True), still.interruptions.is_urgent(Say(0))) == (("still", True), True)


def test_a_record_of_its_earlier_rules_replays_under_them(monkeypatch):
    record = Match(install(monkeypatch, Secrets()), 2, 0).record()
    install(monkeypatch, Furnished())
    assert type(Match.replay(record).rules) is Secrets
    with pytest.raises(ValueError, match="plays version 2 of Toy, not 3"):
        Furnished().manifest().at_version(3)


def test_its_parts_are_found_by_entry_points_of_their_own(monkeypatch):
    points = [EntryPoint("secrets", "tests.kernel.toys:Say", "robotnight.kits")]
    game = registry.find_game(install(monkeypatch, Secrets()))
    monkeypatch.setattr(registry, "entry_points", lambda **asked: [each for each in points if each.matches(**asked)])
    assert registry.part_of(game, "kits") is Say
    with pytest.raises(ValueError, match="Toy has no packs"):
        registry.part_of(game, "packs")
