"""The log, which takes the place of the terminal."""

import tempfile
from contextlib import suppress
from datetime import datetime
from pathlib import Path

_MOST_BYTES = 1_000_000


def log_in(folder: Path) -> Path:
    return folder / "log.txt"


def begin(log: Path, heading: str) -> None:
    """A log that has grown long keeps only its end."""
    if log.exists() and log.stat().st_size > _MOST_BYTES:
        log.write_bytes(log.read_bytes()[-_MOST_BYTES // 2 :].partition(b"\n")[2])
    note(log, heading)


def note(log: Path, text: str) -> None:
    with log.open("a", encoding="utf-8", errors="replace") as file:
        print(f"{datetime.now():%Y-%m-%d %H:%M:%S} {text}", file=file)


def note_failure(log: Path, text: str) -> Path | None:
    """Returns where it was written. The failure may be that the log's folder can't be used, or a full disk."""
    with suppress(OSError):
        note(log, text)
        return log
    with suppress(OSError):
        note(spare := log_in(Path(tempfile.mkdtemp(prefix="robotnight-"))), text)
        return spare
    return None
