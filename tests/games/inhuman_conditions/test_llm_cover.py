"""The `llm` bot when its model gives no reply."""

import pickle

import pytest

from robotnight import Match
from robotnight.games.inhuman_conditions.bots.llm import LanguageModelBot
from robotnight.kernel.bots import Consultation
from tests.support.mock_model import LINE, fitting


@pytest.mark.parametrize(
    ("players", "options", "deal"),
    [
        (2, {"modules": ["gifts"]}, {"inducer": "violent"}),
        (2, {"modules": ["kitchen"]}, {"inducer": "patient"}),
        (3, {"scenario": "calibration-night"}, None),
        (4, {"scenario": "great-debate"}, None),
        (6, {"scenario": "two-roombas"}, None),
    ],
    ids=str,
)
def test_the_script_covers_each_missing_line_or_judgement_and_no_other(players, options, deal):
    match = Match("inhuman-conditions", players, 1, {"talk": "text", **options}, deal)
    bots, by_model = [LanguageModelBot(bytes([seat] * 16)) for seat in range(players)], []
    while not match.outcome:
        assert match.now < 3_600_000, f"Stuck at {match.view(None).step}."
        for seat in range(players):
            replied = None
            while isinstance(chosen := bots[seat].choose(match.view(seat), match.legal(seat)), Consultation):
                if "say" not in chosen.schema["properties"]:
                    bots[seat].do_without()
                elif replied := len(by_model) % 2 == 1:
                    bots[seat].heed(fitting(chosen.schema))
                else:
                    bots[seat].do_without()
                bots[seat] = pickle.loads(pickle.dumps(bots[seat]))
            if replied is not None:
                assert (chosen.text == LINE) == replied
                by_model.append(replied)
            if chosen is not None:
                match.act(seat, chosen)
        match.advance(1000)
    assert set(by_model) == {True, False}
