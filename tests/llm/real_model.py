"""The whole path to a real language model, for `make test-llm`. The file's name keeps `make test` from collecting it.

A model this small plays badly. So these check that its words arrive, and nothing about what they are.
"""

import os
import socket
import subprocess

import httpx
import pytest

from tests.support.interviews import GAME, TYPED, act, listed, next_move
from tests.support.process import ServerProcess
from tests.support.wire import Site, wait_for

MODEL, MODULE, KEY = "local", "gifts", "a-key-for-this-test"
QUESTION, ANSWER = "What is the best present that you have ever been given?", "My aunt once gave me a green scarf."

pytestmark = pytest.mark.timeout(900)


@pytest.fixture(scope="module")
def llama_url(tmp_path_factory):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url, log = f"http://127.0.0.1:{port}", tmp_path_factory.mktemp("llama") / "llama.log"
    command = [os.environ["LLAMA_SERVER"], "--model", os.environ["GGUF_MODEL"], "--api-key", KEY, "--seed", "1"]
    command += ["--host", "127.0.0.1", "--port", str(port), "--ctx-size", "8192", "--parallel", "1"]

    def is_up():
        assert llama.poll() is None, log.read_text()
        try:
            return httpx.get(f"{url}/health", trust_env=False).is_success
        except httpx.TransportError:
            return False

    with log.open("wb") as output, subprocess.Popen(command, stdout=output, stderr=output) as llama:
        try:
            wait_for(is_up)
            yield f"{url}/v1"
        finally:
            llama.kill()


def play(ada, own_line):
    """Ada replies to each of the bot's lines, and skips ahead after each answer."""
    while not ada.sync().state["outcome"]:
        view = ada.view
        if listed(ada, "skip_ahead"):
            ada.ask("act", action={"type": "skip_ahead"})
        elif action := next_move(ada):
            ada.ask("act", action=action)
        elif (
            view["step"] == "interview"
            and (last := view["lines"][-1])["seat"] != view["seat"]
            and (view["seat"] == 0 or last["step"] == "interview")
        ):
            act(ada, "say", text=own_line)
        else:
            wait_for(lambda view=view: ada.sync().view != view)


@pytest.mark.parametrize(("seat", "own_line"), [(1, QUESTION), (0, ANSWER)], ids=["suspect", "investigator"])
def test_the_model_plays_a_whole_interview(tmp_path, llama_url, seat, own_line):
    flags = ("--llm-url", llama_url, "--llm-model", MODEL, "--llm-timeout", "55", "--bot-pace", "0")
    env = os.environ | {"ROBOTNIGHT_LLM_KEY": KEY}
    with ServerProcess(tmp_path, *flags, env=env) as server, Site(server.url) as site:
        deal = {"inducer": "patient" if seat else "human"}
        (ada,) = site.party("Ada", game=GAME, options=TYPED | {"modules": [MODULE]}, deal=deal)
        play(ada.do("add_bot", bot="llm").do("move", player=ada.id, to=1 - seat).do("start"), own_line)
    for line in ada.view["lines"]:
        print(f"\n{'llm' if line['seat'] == seat else 'Ada'} ({line['step']}): {line['text']}", end="")
    print(f"\nOutcome: {ada.state['outcome']['reason']}")
    assert "model_failed" not in [notice["kind"] for notice in ada.room["notices"]], server.log.read_text()
    assert (ada.room["seats"][seat]["bot"], ada.room["language_model"]) == ("llm", MODEL)
    in_play = [line["text"] for line in ada.view["lines"] if line["seat"] == seat and line["at"] is not None]
    assert len(in_play) > server.log.read_text().count("covers one line")
