import contextlib
import json
import os
import pty
import signal
import subprocess
import sys

import pytest

TWO_PLAYERS = ("simulate", "runaway-robot", "--players", "2")


@contextlib.contextmanager
def on_a_terminal(*words):
    """The real command, and what it draws on standard error, piece by piece."""
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "robotnight", *TWO_PLAYERS, *words]
    settings = os.environ | {"TERM": "xterm", "COLUMNS": "100", "TTY_COMPATIBLE": "", "TTY_INTERACTIVE": ""}

    def pieces():
        with contextlib.suppress(OSError):  # How Linux says that the other end has closed.
            while piece := os.read(ours, 4096):
                yield piece

    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=theirs,
        env=settings,
        start_new_session=True,
        # Tests that were started in the background would pass on their own deafness to Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(theirs)
        try:
            yield process, pieces()
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
            os.close(ours)


def test_json_is_one_object_with_the_figures_and_what_was_played(robotnight):
    status, out, err = robotnight(*TWO_PLAYERS, "--games", 10, "--option", "mode=simple", "--json")
    figures = json.loads(out)
    assert (status, err) == (0, "")
    assert {"games", "steps", "seconds", "win_rate", "sides"} <= set(figures)
    assert (figures["games"], figures["bots"]) == (10, ["sharp", "sharp"])
    assert figures["options"] == {"mode": "simple", "hints": False}
    assert figures["steps"] >= 10 * 12
    assert figures["win_rate"] == [figures["sides"]["players"]] * 2
    assert sum(figures["sides"].values()) == pytest.approx(1)


def test_the_figures_are_the_same_for_any_number_of_jobs(robotnight):
    runs = (robotnight(*TWO_PLAYERS, "--games", 130, "--jobs", jobs, "--json") for jobs in (1, 2, 3))
    one, two, three = (json.loads(ran.out) | {"seconds": 0} for ran in runs)
    assert one == two == three


def test_each_seat_may_have_its_own_bot(robotnight):
    out = robotnight(*TWO_PLAYERS, "--games", 2, "--bots", "random, sharp", "--option", "hints = true").out
    assert out.startswith("The Runaway Robot: 2 games")
    assert "seat 0 (random) won" in out
    assert "seat 1 (sharp) won" in out


def test_a_terminal_shows_a_progress_bar_that_stays_out_of_the_json():
    with on_a_terminal("--games", "40", "--jobs", "1", "--json") as (process, pieces):
        assert b"40/40" in b"".join(pieces)
        assert (json.loads(process.stdout.read())["games"], process.wait()) == (40, 0)


@pytest.mark.parametrize("jobs", "12")
def test_ctrl_c_ends_a_run_without_a_traceback(jobs):
    with on_a_terminal("--games", "20000", "--jobs", jobs) as (process, pieces):
        next(piece for piece in pieces if b"00/20000" in piece or b"80/20000" in piece)
        os.killpg(process.pid, signal.SIGINT)
        assert b"Traceback" not in b"".join(pieces)
        assert process.wait() == 130


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("chess --players 2", "The games are:"),
        ("runaway-robot", "--players"),
        ("runaway-robot --players two", "--players"),
        ("runaway-robot --players 6", "2 to 5 players"),
        ("runaway-robot --players 0", "2 to 5 players"),
        ("runaway-robot --players 2 --option simple", "KEY=VALUE"),
        ("runaway-robot --players 2 --option speed=9", "The options are: mode, hints"),
        ("runaway-robot --players 2 --option mode=hard", "casual, expert, simple, standard"),
        ("runaway-robot --players 2 --option hints=yes", "'yes' is not one of false, true"),
        ("runaway-robot --players 2 --bots genius", "sharp, master, random"),
        ("runaway-robot --players 3 --bots sharp,random", "2 bots for 3 seats"),
        ("runaway-robot --players 2 --games 0", "--games"),
        ("runaway-robot --players 2 --jobs 0", "--jobs"),
        ("runaway-robot --players 2 --seed -1", "seed"),
    ],
)
def test_a_mistake_names_its_cause(refusal, words, cause):
    assert cause in refusal("simulate", *words.split())


@pytest.mark.parametrize(("chosen", "rounds"), [((), 200), (("--option", "max_rounds=5"), 5)])
def test_a_game_that_could_go_on_for_ever_gets_a_limit_unless_it_is_given_one(robotnight, chosen, rounds):
    _, out, _ = robotnight(
        "simulate", "sneak-in-the-grass", "--players", 1, "--bots", "rush", "--games", 2, "--json", *chosen
    )
    assert json.loads(out)["options"]["max_rounds"] == rounds
