from pathlib import Path

import pytest

from robotnight.printing.order import Order
from robotnight.printing.press import print_kit


def test_it_writes_the_kit_and_says_how_to_print_it(robotnight):
    status, out, err = robotnight("print", "runaway-robot", "--out", "kit.pdf")
    assert (status, err) == (0, "")
    assert out.splitlines() == [
        "Wrote kit.pdf: 10 pages. Print it at actual size, on both sides, flipping on the long edge.",
        "With --part it can also print: puzzles.",
    ]
    assert Path("kit.pdf").read_bytes() == print_kit("runaway-robot", Order()).pdf


def test_every_flag_reaches_the_kit(robotnight):
    flags = "--players 12 --option mode=stealth-coop --option school=true --paper Letter --ink-saving --one-sided"
    out = robotnight("print", "undercover", "--out", "kit.pdf", *flags.split(), "--part", "cards", "--part", "map").out
    order = Order(12, {"mode": "stealth-coop", "school": True}, "letter", True, False, ["cards", "map"])
    assert Path("kit.pdf").read_bytes() == print_kit("undercover", order).pdf
    assert "on one side." in out
    assert "can also print: rules, script, register, scores, practice, tiles." in out


@pytest.mark.parametrize(("flags", "pages"), [((), 4), (("--replace",), 2)])
def test_a_pack_is_printed_and_a_missing_character_is_a_warning(robotnight, flags, pages):
    Path("lives.csv").write_text("background\nBaker\nSailor\nKeeper of 猫\n", "utf-8")
    words = "print inhuman-conditions --out kit.pdf --pack lives.csv --part backgrounds"
    status, out, err = robotnight(*words.split(), *flags)
    assert status == 0
    assert f"{pages} pages" in out
    assert "warning: The font lacks U+732B" in err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("chess", "chess"),
        ("undercover --players 9", "for 10 to 60 players, not 9"),
        ("undercover --option mode=tag", "'tag' is not one of race, stealth-"),
        ("undercover --option colour=red", "there is no option 'colour'"),
        ("undercover --option reach=0", "options.reach"),
        ("undercover --option garden=null", "there is no garden null. The gardens are: "),
        ("undercover --option school", "KEY=VALUE"),
        ("undercover --part cards --part dice", "no part 'dice'. Its parts are: rules, script"),
        ("sneak-in-the-grass --option level=null", "there is no level null. The levels are: behind-its-back"),
        ("inhuman-conditions --option modules=[opera]", "there is no module opera"),
        ("runaway-robot --pack missing.csv", "Can't read missing.csv"),
        ("runaway-robot --pack kit.pdf", "kit.pdf is the pack itself"),
    ],
)
def test_a_mistake_is_explained_and_writes_nothing(refusal, words, message):
    assert message in refusal("print", *words.split(), "--out", "kit.pdf")
    assert not Path("kit.pdf").exists()


def test_a_file_that_cannot_be_written_is_a_mistake(refusal):
    assert "Can't write" in refusal("print", "runaway-robot", "--part", "rules", "--out", "nowhere/kit.pdf")
