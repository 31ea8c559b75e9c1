import subprocess
import sys

import pytest


def test_with_no_command_it_lists_the_commands(robotnight):
    status, out, _ = robotnight()
    assert status == 0
    assert all(command in out for command in ("serve", "games", "simulate", "replay"))


def test_games_lists_each_game_with_its_players_bots_and_options(robotnight):
    status, out, _ = robotnight("games")
    assert status == 0
    assert "runaway-robot  The Runaway Robot, 2 to 5 players" in out
    assert "bots: sharp, master, random" in out
    assert "--option mode=standard  (casual, expert, simple, standard)" in out
    assert "--option hints=false  (false, true)" in out


@pytest.mark.parametrize(("words", "cause"), [("simulat", "simulate"), ("--fast", "--fast"), ("games all", "all")])
def test_a_word_that_it_does_not_know_is_a_mistake(refusal, words, cause):
    assert cause in refusal(*words.split())


def test_a_mistake_ends_the_real_process_with_status_2_and_no_traceback(tmp_path):
    command = [sys.executable, "-m", "robotnight", "replay", "gone.json"]
    ran = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert (ran.returncode, ran.stderr) == (2, "robotnight: Can't read gone.json: No such file or directory.\n")
