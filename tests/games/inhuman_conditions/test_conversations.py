"""`python -m benchmarks.conversations`, used as its help says."""

import json
import re

import pytest

from benchmarks.conversations.__main__ import main
from tests.support.mock_model import LINE, completion, mock_model


@pytest.fixture
def run(tmp_path, capsys):
    def command(name, given=None, *flags):
        (tmp_path / "given.json").write_text(json.dumps(given))
        main([name, str(tmp_path / "set"), *([] if given is None else [str(tmp_path / "given.json")]), *flags])
        return capsys.readouterr().out

    return command


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "set"


def rows(path):
    return json.loads(path.read_text(encoding="utf-8"))


QUESTIONS = [{"module": "kitchen", "question": "Can you cook?"}, {"module": "gifts", "question": "What is 2 + 2?"}]


def test_questions_follow_ups_and_their_labels_become_figures(run, folder):
    run("ask", QUESTIONS)
    run("follow", {"1": "Why?"})
    assert {pair["id"]: pair["question"] for pair in rows(folder / "pairs.json")} == {
        "1": "Can you cook?",
        "2": "What is 2 + 2?",
    }
    assert [(each["follow_up"], bool(each["second_reply"])) for each in rows(folder / "triples.json")] == [
        ("Why?", True)
    ]
    (folder / "pairs-labels.json").write_text('{"1": "sensible", "2": "neither"}')
    assert "questions answered sensibly | 50% (1 of 2)" in run("report")


def test_a_line_that_the_script_covers_is_not_counted_for_the_model(run, folder):
    with mock_model() as model:
        model.first(completion("Not JSON."))
        run("ask", QUESTIONS, "--llm-url", model.url)
    assert [LINE in pair["reply"] for pair in rows(folder / "pairs.json")] == [False, True]
    (folder / "pairs-labels.json").write_text('{"1": "sensible", "2": "sensible"}')
    assert "`llm`: questions answered sensibly | 50% (1 of 2)" in run("report")


def play(run, command, line, *flags):
    shown = run(command, None, *flags)
    while "Every interview is over" not in shown:
        shown = run(command, dict.fromkeys(re.findall(r"^(\d+)(?:[.:]| \(the Final)", shown, re.M), line))


def test_interviews_go_side_by_side_to_the_stamp(run):
    play(run, "suspect", "No.", "--count", "2")
    assert "Human Suspects certified | 0% (0 of 2)" in run("report")


def test_transcripts_are_whole_whatever_the_card_and_the_key_is_apart(run, folder):
    play(
        run,
        "investigate",
        "Tell me about something that happened to you once, and take as long as you like.",
        "--count",
        "4",
    )
    assert sorted(each["card"] for each in rows(folder / "key" / "cards.json")) == [
        "human",
        "human",
        "patient",
        "violent",
    ]
    for transcript in rows(folder / "transcripts.json"):
        assert set(transcript) == {"id", "module", "background", "penalty", "talk"}
        assert sum(line.startswith("Q") for line in transcript["talk"]) >= 7
    (folder / "verdicts.json").write_text(json.dumps(dict.fromkeys("1234", "human")))
    assert "50% (2 of 4)" in run("report")


def test_a_file_that_leaves_out_an_interview_changes_nothing(run, capsys):
    before = run("suspect", None, "--count", "2")
    with pytest.raises(SystemExit):
        run("suspect", {"1": "Toast."})
    assert "there is nothing for 2" in capsys.readouterr().err
    assert run("suspect") == before
