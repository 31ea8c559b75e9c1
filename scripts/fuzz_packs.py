"""Fuzzes what reads a pack. It needs atheris, which is no dependency: `pip install atheris`.

    python scripts/fuzz_packs.py formula|turn|read|workbook|play [libFuzzer's options, such as -max_total_time=60]

A reader may only ever give a Report. `play` also plays and prints each pack that is accepted, and so is slow.
"""

import io
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

import atheris  # type: ignore[import-not-found, import-untyped, unused-ignore]
import msgspec

with atheris.instrument_imports(include=["robotnight.packs", "robotnight.games"]):
    from robotnight import Match, Pack, bot, game_ids
    from robotnight.games.undercover.rules import formula, turn_rule
    from robotnight.kernel.pack import options_with
    from robotnight.kernel.parsing import parse_options
    from robotnight.kernel.registry import find_game
    from robotnight.lab.playout import play_out
    from robotnight.packs import workbooks  # noqa: F401  Or it would be imported later, with no coverage.
    from robotnight.packs.reading import pack_format, read_pack
    from robotnight.printing.order import Order
    from robotnight.printing.press import print_kit

SAMPLES = Path(__file__).parent.parent / "tests" / "samples" / "packs"
GAMES = sorted(game_ids())
SHEET = "xl/worksheets/sheet1.xml"
TOO_FEW_CARDS = ("that it can use, and has", "options.cards: only")
played: set[bytes] = set()


def fuzz_formula(data: bytes) -> None:
    text = data.decode(errors="replace")
    try:
        spelled = formula.spelled(text)
    except ValueError:
        return
    assert formula.spelled(spelled) == spelled
    assert [value_of(spelled, n) for n in range(10)] == [value_of(text, n) for n in range(10)]


def value_of(text: str, n: int) -> int | None:
    try:
        return formula.result(text, n)
    except ValueError:
        return None


def fuzz_turn(data: bytes) -> None:
    text = data.decode(errors="replace")
    try:
        turn_rule.turn_on(text, 0)
    except ValueError:
        return
    assert {turn_rule.turn_on(text, n) for n in range(10)} <= {"left", "right", "straight"}


def fuzz_read(data: bytes) -> Pack | None:
    """The first byte picks the game, and whether the pack replaces."""
    replace, game = divmod(sum(data[:1]) % (2 * len(GAMES)), len(GAMES))
    report = read_pack(GAMES[game], data[1:], "fuzzed", bool(replace))
    assert (report.pack is None) == bool(report.problems)
    assert all(remark.message.isprintable() for remark in (*report.problems, *report.warnings))
    msgspec.json.encode(report)
    return report.pack


def fuzz_workbook(data: bytes) -> None:
    """It changes a sheet's XML, since a changed zip seldom gets past its checksum."""
    saved = io.BytesIO()
    with zipfile.ZipFile(SAMPLES / "undercover" / "cards.xlsx") as sample, zipfile.ZipFile(saved, "w") as archive:
        for name in sample.namelist():
            archive.writestr(name, data[1:] if name == SHEET else sample.read(name))
    fuzz_read(data[:1] + saved.getvalue())


def fuzz_play(data: bytes) -> None:
    if (pack := fuzz_read(data)) is None or (key := msgspec.json.encode(pack)) in played:
        return
    played.add(key)
    game = find_game(pack.game)
    mode = game.modes[len(played) % len(game.modes)]
    options = parse_options(options_with(game, [pack], mode, [pack]), game.types.options)
    try:
        match = Match(game.id, game.seats(options)[0], len(played), options, packs=[pack])
    except ValueError as error:
        if not any(reason in str(error) for reason in TOO_FEW_CARDS):
            raise
    else:
        names = ("sharp", "random")
        play_out(match, [bot(game.id, names[(seat + len(played)) % 2], seat) for seat in range(match.players)])
    print_kit(game.id, Order(), [pack])


def seeds(target: str) -> Iterator[bytes]:
    if target == "formula":
        yield from (b"2 * (n mod 3) + 1", "7 \u2212 2n \u00d7 -(3 / n)".encode())
    elif target == "turn":
        yield from (b"never", b"left on 0, 5 or 7; right above 7, otherwise straight on", b"turn left on an even tile")
    else:
        for path in sorted(SAMPLES.glob("*/*")):
            data = path.read_bytes()
            if target == "workbook" and path.suffix == ".xlsx":
                data = zipfile.ZipFile(path).read(SHEET)
            elif target == "workbook" or path.suffix == ".xlsx":
                continue
            yield from (bytes([GAMES.index(path.parent.name) + replace]) + data for replace in (0, len(GAMES)))


TARGETS: dict[str, Callable[[bytes], object]] = {
    "formula": fuzz_formula,
    "turn": fuzz_turn,
    "read": fuzz_read,
    "workbook": fuzz_workbook,
    "play": fuzz_play,
}


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
        sys.exit(__doc__)
    with atheris.instrument_imports(include=["robotnight.games"]):
        for game in GAMES:
            pack_format(find_game(game))
    corpus = Path(tempfile.mkdtemp(prefix="fuzz-packs-"))
    for number, seed in enumerate(seeds(sys.argv[1])):
        (corpus / str(number)).write_bytes(seed)
    atheris.Setup([sys.argv[0], str(corpus), f"-artifact_prefix={corpus}/", *sys.argv[2:]], TARGETS[sys.argv[1]])
    atheris.Fuzz()


if __name__ == "__main__":
    main()
