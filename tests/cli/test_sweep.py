import base64
import csv
import json
import re
import shlex
import tracemalloc

import pytest

import robotnight as library
from robotnight.lab import plan as planning
from robotnight.lab.cases import Fixed, axes_in, cases_of
from robotnight.lab.plan import Tally
from robotnight.lab.sweep import Result, sweep

SMALL = ("sweep", "runaway-robot", "--bots", "random", "--jobs", 1, "--out", "out")


def rows(folder):
    return list(csv.DictReader((folder / "out" / "results.csv").read_text("utf-8").splitlines()))


def cases(*vary, game="runaway-robot", **base):
    return cases_of(Fixed(game, bots=["random"], **base), axes_in(vary, game))


@pytest.fixture
def played(monkeypatch):
    """The numbers of the games that get played."""
    numbers, real = [], planning.play_game
    monkeypatch.setattr(planning, "play_game", lambda plan, number: numbers.append(number) or real(plan, number))
    return numbers


def test_each_combination_has_a_row_with_the_figures_that_simulate_gives(robotnight, tmp_path):
    status, _, err = robotnight(*SMALL, "--vary", "players=2..3", "--vary", "mode=simple, expert", "--games", 30)
    assert (status, err.splitlines()[-1]) == (0, "120/120 games")
    table = rows(tmp_path)
    assert [(row["players"], row["mode"]) for row in table] == [(n, m) for n in "23" for m in ("simple", "expert")]
    alone = "simulate runaway-robot --players 3 --option mode=simple --bots random --games 30 --jobs 1 --json"
    figures = json.loads(robotnight(*alone.split()).out)
    assert (float(table[2]["side_players"]), int(table[2]["steps"])) == (
        round(figures["sides"]["players"], 4),
        figures["steps"],
    )
    assert (table[0]["seat_2"], table[2]["seat_2"]) == ("", table[2]["side_players"])


def test_the_report_needs_nothing_else_and_its_records_replay(robotnight, tmp_path):
    robotnight(*SMALL, "--vary", "bots=random,sharp+random", "--games", 20)
    page = (tmp_path / "out" / "report.html").read_text("utf-8")
    links = re.findall(r'(?:src|href)="([^"]*)"', page)
    assert all(link.startswith("data:") for link in links)
    held = [(link.partition(";")[0], base64.b64decode(link.partition(",")[2])) for link in links]
    assert [b"sharp+random" in data for kind, data in held if "svg" in kind] == [True, True]
    assert {library.Match.replay(data).outcome.reason for kind, data in held if "json" in kind} == {"caught", "escaped"}
    assert "places Helper" in page
    assert "20 games of each case, all with players=2, seed=0." in page


def test_packs_can_be_varied_and_their_names_stay_text(robotnight, tmp_path):
    name = "=$<b>x$.csv"
    (tmp_path / name).write_text("level,map\nOne step,P> W . .\n,. . . R>6\n")
    words = ("sweep", "sneak-in-the-grass", "--option", "max_rounds=4", "--bots", "rush", "--games", 3, "--jobs", 1)
    assert robotnight(*words, "--vary", f"pack=none,{name}", "--out", "out").status == 0
    assert [(row["pack"], row["side_players"]) for row in rows(tmp_path)] == [
        ("none", "0.0000"),
        (f"'{name}", "1.0000"),
    ]
    page = (tmp_path / "out" / "report.html").read_text("utf-8")
    assert ("<b>x" in page, "&lt;b&gt;x" in page) == (False, True)


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(8, 10, (0.4902, 0.9433)), (0, 20, (0, 0.1611)), (50, 100, (0.4038, 0.5962))]
)
def test_intervals_are_wilsons(wins, games, interval):
    assert Result(None, Tally(games)).rate(wins)[1:] == pytest.approx(interval, abs=1e-4)


def test_a_combination_that_cant_be_played_is_left_out_and_told_of():
    kept, left_out = cases("officers=1,3", "players=3,6", game="undercover", options={"mode": "stealth-coop"})
    assert [case.name for case in kept] == ["officers=1, players=3", "officers=1, players=6", "officers=3, players=6"]
    assert left_out[0].startswith("officers=3, players=3 is left out.")


def test_a_setting_that_changes_nothing_is_told_of(robotnight):
    words = "--games 5 --vary hints=false,true --vary mode=simple,expert --vary players=2"
    err = robotnight(*SMALL, *words.split()).err
    assert re.findall(r"Varying (\w+) changed no figure", err) == ["hints"]


def test_it_goes_on_after_an_interruption_and_a_line_that_was_cut_short(tmp_path, played):
    two = cases("players=2,3")[0]

    def stop(done):
        if done >= 60:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        sweep(two, 50, tmp_path, 1, on_progress=stop)
    notes = (tmp_path / "progress.jsonl").read_bytes()
    (tmp_path / "progress.jsonl").write_bytes(notes[:-9])
    played.clear()
    resumed = sweep(two, 50, tmp_path, 1)
    assert len(played) == 100 - 40
    (tmp_path / "fresh").mkdir()
    assert resumed == sweep(two, 50, tmp_path / "fresh", 1)


def test_a_folder_serves_again_and_counts_no_game_twice_or_for_another_plan(tmp_path, played):
    one = cases("players=2")[0]
    sweep(one, 30, tmp_path, 1)
    (notes := tmp_path / "progress.jsonl").write_bytes(notes.read_bytes() * 2)
    played.clear()
    assert [result.tally.games for result in sweep(one, 40, tmp_path, 1)] == [40]
    assert played == list(range(20, 40))
    assert [result.tally.games for result in sweep(one, 10, tmp_path, 1)] == [10]
    played.clear()
    sweep(cases("players=2", seed=1)[0], 20, tmp_path, 1)
    assert len(played) == 20


def test_memory_stays_flat_at_ten_times_the_games(tmp_path, monkeypatch):
    """The games themselves are left out, since their caches fill slowly and would hide a leak. A benchmark has them."""
    monkeypatch.setattr(
        "robotnight.lab.executors.play_batch", lambda plan, games: Tally(len(games), wins={0: len(games)})
    )
    two, peaks = cases("players=2,3")[0], []
    for games in (20, 2000, 20_000):
        tracemalloc.start()
        assert sweep(two, games, tmp_path, 1)[0].tally.wins == {0: games}
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < peaks[1] + 50_000


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--vary speed=1,2", "It can vary: players, bots, pack, mode, hints"),
        ("--vary mode=simple,hard", "casual, expert, simple, standard"),
        ("--vary bots=sharp,genius", "Its bots are:"),
        ("--vary players=2,9", "2 to 5 players"),
        ("--vary players=two", "not a whole number"),
        ("--vary players", "KEY=A,B,C"),
        ("--vary players=2 --vary players=3", "twice"),
        ("--vary players=1..999999", "1000 cases"),
        ("--vary pack=missing.csv", "Can't read missing.csv"),
        ("--vary players=2 --option speed=1", "The options are: mode, hints"),
        ("--vary players=2 --out /dev/null/out", "Can't write in"),
        ("", "--vary"),
    ],
)
def test_a_mistake_names_its_cause_before_anything_is_played(refusal, tmp_path, words, cause):
    assert cause in refusal(*SMALL, *shlex.split(words))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "words", [(*SMALL, "--vary", "players=2"), ("simulate", "undercover", "--players", 2, "--scheduler", "x")]
)
def test_a_missing_extra_names_the_install_command(refusal, monkeypatch, words):
    monkeypatch.setattr("robotnight.system.extras.find_spec", lambda name: None)
    assert 'pip install ".[lab]"' in refusal(*words)
