"""Inhuman Conditions' cards were revised after the release. What was stored keeps its own, or finds them by id."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from robotnight import Match
from robotnight.games.inhuman_conditions.content.built_in import built_in
from robotnight.server.process.pack_jobs import checked, packs_for_deal
from robotnight.storage.database import FILE_NAME
from tests.support.interviews import GAME, act, reach
from tests.support.threaded import serving

SAMPLES = Path(__file__).parent.parent / "samples"
RECORD = (SAMPLES / "record-v1-inhuman-conditions.json").read_bytes()
OLD_PENALTY = "Apologise, whether or not you did anything."
OLD_RESTRICTION = "You may not describe how anything tastes or smells."
OLD_DRIVE = "In three answers, say that something is more than you deserve."
RELEASED = {
    "modules": "kitchen bargains celebrations excuses games gifts journeys lost-property neighbours school-days sleep",
    "penalties": "apologise ask-a-question filler-noise insist-on-honesty give-thanks use-a-title "
    "praise-the-question doubt-your-memory mild-outburst swear-to-secrecy sign-off knock-your-answer "
    "quote-a-proverb somewhere-else clear-your-throat laugh-alone heave-a-sigh consult-the-ceiling "
    "fold-your-arms straighten-something ",
}
FIXED = {"inducer": "patient", "card": 1, "module": "kitchen", "penalty": "apologise"}


def restore(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.executescript((SAMPLES / "database-v1.sql").read_text("utf-8"))


def test_a_record_keeps_its_cards():
    match = Match.replay(RECORD)
    assert OLD_PENALTY in [card.text for card in match.content.penalties]
    assert match.view(None).topics[0].robots[1].restriction.text == OLD_RESTRICTION
    assert built_in().modules[0].patient[1].restriction.text != OLD_RESTRICTION


def test_every_released_card_can_still_be_named():
    for deck, ids in RELEASED.items():
        assert set(ids.split()) <= {card.id for card in getattr(built_in(), deck)}


def test_the_link_to_a_released_replay_brings_its_cards_to_a_new_room():
    old = Match.replay(RECORD)
    packs = checked(GAME, packs_for_deal(old.game, old.options, old.content))
    view = Match(GAME, 2, 0, {"quick_start": True}, FIXED, packs=packs).view(None)
    assert view.penalty.text == OLD_PENALTY


def test_a_room_finishes_its_game_with_the_old_cards_and_deals_the_next_from_the_new(tmp_path):
    restore(tmp_path)
    with serving(tmp_path) as site:
        ada = site.connect("MNDS", "token-11")
        assert len(ada.state["reference"]["modules"]) == 1
        assert ada.view["topics"][0]["robots"][3]["drives"][1]["text"] == OLD_DRIVE
        act(ada.do("pause", paused=False), "stamp", verdict="robot").do("start")
        assert len(ada.state["reference"]["modules"]) == len(built_in().modules)


@pytest.mark.parametrize("modules", [[], ["kitchen", "journeys"]])
def test_a_room_that_waited_in_its_lobby_starts_on_the_deal_that_it_had_fixed(tmp_path, modules):
    room = "370820452438ab3a0dd627dfd405b7cc"
    restore(tmp_path)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database, database:
        (body,) = database.execute("SELECT body FROM entries WHERE room_id = ? AND number = 0", [room]).fetchone()
        entry = json.loads(body)
        entry["events"][0] |= {"deal": FIXED, "options": entry["events"][0]["options"] | {"modules": modules}}
        database.execute(
            "UPDATE entries SET body = ? WHERE room_id = ? AND number = 0", [json.dumps(entry).encode(), room]
        )
        database.execute("DELETE FROM entries WHERE room_id = ? AND number >= 3", [room])
    with serving(tmp_path) as site:
        ada, bob = site.connect("MNDS", "token-11"), site.join("MNDS", "Bob")
        ada.do("start")
        reach("interview", ada, bob)
        assert (bob.view["penalty"]["id"], bob.view["own"]["cards"][0]["card"]["title"]) == (
            "apologise",
            built_in().modules[0].patient[1].title,
        )
