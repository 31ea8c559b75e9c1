import contextlib
import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from robotnight import Match, Outcome

SAMPLE = (Path(__file__).parents[1] / "samples" / "record-v1.json").read_text(encoding="utf-8")


def damaged(path, value):
    record = inner = json.loads(SAMPLE)
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    return json.dumps(record)


def paths_in(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 4)):
            yield (*path, key)
            yield from paths_in(value[key], (*path, key))


def test_a_stored_record_of_version_1_still_replays_to_the_same_end():
    match = Match.replay(SAMPLE)
    assert match.outcome == Outcome([0, 1, 2], "players", "caught")
    assert json.loads(json.dumps(match.deal())) == {
        "runaway": 13,
        "rows": [[3, 14, 18], [2, 12, 15], [5, 11, 20]],
        "hands": [[7, 8, 9, 16], [1, 10, 19], [4, 6, 17]],
    }
    assert json.loads(match.record()) == json.loads(SAMPLE)


def test_a_record_spells_out_its_versions_options_cards_and_seed():
    record = json.loads(Match("runaway-robot", 2, seed=255).record())
    assert len(record.pop("content")["faces"]) == 20
    assert record == {
        "format_version": 1,
        "game": "runaway-robot",
        "rules_version": 1,
        "players": 2,
        "options": {"mode": "standard", "hints": False},
        "deal": None,
        "seed": "000000000000000000000000000000ff",
        "inputs": [],
        "now": 0,
    }


def test_an_unfinished_match_with_a_given_deal_replays_and_plays_on():
    match = Match("runaway-robot", 2, deal=Match("runaway-robot", 2, seed=1).deal())
    match.act(0, match.legal(0)[0])
    replayed = Match.replay(match.record())
    for each in (match, replayed):
        each.act(1, each.legal(1)[0])
    assert replayed.view(0) == match.view(0)


def test_a_record_is_played_with_its_own_cards():
    record = json.loads(SAMPLE)
    faces = record["content"]["faces"]
    faces[6]["answers"] = faces[1]["answers"]
    match = Match.replay(json.dumps(record | {"inputs": record["inputs"][:1]}))
    assert [(clue.helper, clue.allows) for clue in match.view(None).rows[1][0].clues] == [(7, [1, 2, 3, 4, 5])]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_a_record_that_an_editor_saved_again_still_replays(encoding):
    saved = json.dumps(json.loads(SAMPLE), indent=2, sort_keys=True).replace("\n", "\r\n").encode(encoding)
    assert Match.replay(saved).outcome.reason == "caught"


@pytest.mark.parametrize(
    "data",
    [b"", SAMPLE[:500], b"[]", b"{}", b"\xff\xfe\xfd", b"\x89PNG\r\n", b"[" * 100_000, "\ud800", None, {}],
    ids=range(10),
)
def test_what_is_not_a_record_is_refused(data):
    with pytest.raises(ValueError, match=r"^record: "):
        Match.replay(data)


def test_a_record_over_the_size_limit_is_refused(monkeypatch):
    monkeypatch.setattr("robotnight.kernel.record.MAX_RECORD_BYTES", 1000)
    with pytest.raises(ValueError, match="larger than the limit"):
        Match.replay(SAMPLE)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["format_version"], 2, "reads version 1, not 2. Upgrade"),
        (["format_version"], "1", "record.format_version: Expected `int`, got `str`"),
        (["rules_version"], 2, "rules_version: this Robot Night plays version 1"),
        (["game"], "chess", "there is no game 'chess'"),
        (["players"], 9, "players:"),
        (["options", "mode"], "hard", "options.mode:"),
        (["seed"], "8", "record.seed:"),
        (["seed"], "0" * 32, "record.inputs["),
        (["content", "faces", 0, "helper"], 2, "one face for each Helper"),
        (["content", "faces", 1, "answers", 0, 0, "high"], 6, "Helper 2 has 2 answers for tile 6"),
        (["content", "faces", 1, "answers", 0, 0, "high"], 4, "Helper 2 has 0 answers for tile 5"),
        (["inputs", 0, "seat"], 1, "record.inputs[0]: It is not your turn."),
        (["inputs", 1, "action", "helper"], 99, "record.inputs[1]: action.helper:"),
        (["inputs", 1, "at"], 0, "record.inputs[1].at: time runs backwards"),
        (["now"], 0, "record.now: time runs backwards"),
    ],
)
def test_a_damaged_record_is_refused_by_the_name_of_its_field(path, value, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        Match.replay(damaged(path, value))


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(
    st.sampled_from(list(paths_in(json.loads(SAMPLE)))),
    st.sampled_from([None, True, -1, 0, 4, 10**40, 1.5, "", "x", [], [[]], {}, {"type": "guess"}]),
)
def test_no_damage_gives_any_error_but_value_error(path, value):
    with contextlib.suppress(ValueError):
        Match.replay(damaged(path, value))
