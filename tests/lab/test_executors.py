"""The same seed gives the same figures wherever the games are played, and whatever dies meanwhile."""

import json
import multiprocessing
import os
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

from robotnight.lab import cluster
from robotnight.lab.batch import LabError
from robotnight.lab.cases import Fixed, axes_in, cases_of
from robotnight.lab.sweep import sweep
from tests.support.wire import wait_for

CASES = cases_of(Fixed("runaway-robot", bots=["random"]), axes_in(["players=2,3"], "runaway-robot"))[0]
GAMES = 300


@pytest.fixture(scope="module")
def in_one_process(tmp_path_factory):
    return sweep(CASES, GAMES, tmp_path_factory.mktemp("alone"), jobs=1)


def killing(victim):
    """For `on_progress`. It kills once, when the work is under way."""
    killed = []

    def on_progress(done):
        if done >= 100 and not killed:
            killed.append(done)
            victim().kill()

    return on_progress, killed


def batches_saved(folder):
    return len((folder / "progress.jsonl").read_bytes().split())


def test_several_processes_of_which_one_is_killed(in_one_process, tmp_path):
    before = set(multiprocessing.active_children())
    on_progress, killed = killing(lambda: (set(multiprocessing.active_children()) - before).pop())
    assert sweep(CASES, GAMES, tmp_path, 2, on_progress=on_progress) == in_one_process
    assert (killed, batches_saved(tmp_path)) == ([100], 30)


def test_a_dask_cluster_with_two_workers_of_which_one_is_killed(in_one_process, tmp_path):
    import distributed

    with ExitStack() as running:

        def dask(*words):
            settings = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
            command = [sys.executable, "-m", "dask", *words, *settings, "--scheduler-file", tmp_path / "scheduler.json"]
            process = running.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL, cwd=tmp_path))
            running.callback(process.kill)
            return process

        dask("scheduler", "--port", "0")
        workers = [dask("worker", "--nthreads", "1", "--no-nanny") for _ in range(2)]
        with distributed.Client(
            scheduler_file=tmp_path / "scheduler.json", set_as_default=False, timeout=60
        ) as watcher:
            watcher.wait_for_workers(2, timeout=60)
            on_progress, killed = killing(lambda: workers[0])
            assert sweep(CASES, GAMES, tmp_path, 1, watcher.scheduler.address, on_progress) == in_one_process
            wait_for(lambda: len(watcher.nthreads()) == 1)
    assert (killed, batches_saved(tmp_path)) == ([100], 30)


def test_a_scheduler_that_isnt_there_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(LabError, match=f"No Dask scheduler answers at {address}"):
            sweep(CASES, 20, tmp_path, 1, address)


PLAY_ALL = """
import hashlib, json
from robotnight.lab.plan import make_plan, play_game
settings = {
    "runaway-robot": (3, {}), "inhuman-conditions": (2, {}),
    "undercover": (3, {"mode": "stealth-competitive"}), "sneak-in-the-grass": (2, {"robots": 2, "max_rounds": 12}),
}
plans = [make_plan(game, players, options, ["sharp"], [], 5) for game, (players, options) in settings.items()]
def digests(plan):
    return [plan.fingerprint(), *(hashlib.sha1(play_game(plan, n)[0].record()).hexdigest() for n in range(2))]
print(json.dumps([digests(plan) for plan in plans]))
"""


def test_any_hash_seed_gives_the_same_games_move_for_move():
    runs = [
        subprocess.run(
            [sys.executable, "-c", PLAY_ALL], env=os.environ | {"PYTHONHASHSEED": seed}, capture_output=True, check=True
        )
        for seed in ("1", "4242")
    ]
    first, second = (json.loads(run.stdout) for run in runs)
    assert first == second
    assert len({digest for game in first for digest in game}) == 12
