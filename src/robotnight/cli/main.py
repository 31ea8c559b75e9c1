import io
import sys

import typer

from robotnight.cli.databases import backup, restore
from robotnight.cli.games import games
from robotnight.cli.mistakes import Mistake
from robotnight.cli.pack import pack
from robotnight.cli.printing import print_kit
from robotnight.cli.replay import replay
from robotnight.cli.serve import serve
from robotnight.cli.simulate import simulate
from robotnight.cli.sweep import sweep

app = typer.Typer(
    help="Robot Night: party games about robots and people. Start with `robotnight serve`.",
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (serve, games, simulate, sweep, replay, backup, restore):
    app.command()(command)
app.command("print")(print_kit)
app.add_typer(pack, name="pack")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # An old console must not crash on a name or a QR code.
    try:
        status = app(sys.argv[1:] or ["--help"], prog_name="robotnight", standalone_mode=False)
    except Mistake as mistake:
        status = _refuse(str(mistake))
    except typer.TyperException as error:
        status = _refuse(f"{error.format_message()}\nSee `robotnight --help`.")
    except typer.Abort:
        status = 130
    sys.exit(status)


def _refuse(message: str) -> int:
    print(f"robotnight: {message}", file=sys.stderr)
    return 2
