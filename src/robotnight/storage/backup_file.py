"""A backup's bytes. SQLite checks its own structure but not what its rows hold, so a backup carries a checksum."""

import gzip
import os
import shutil
import sys
import zlib
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from robotnight.storage.database import StorageError

# Places in SQLite's header. The last two are the program's own: `user_version` and `application_id`.
_JOURNAL, _CHECKSUM, _MARK = slice(18, 20), slice(60, 64), slice(68, 72)
_OURS, _WRITE_AHEAD, _GZIP = b"RoNi", b"\x02\x02", b"\x1f\x8b"
_COPIES_TRIED = 3


def seal(file: Path) -> None:
    with file.open("r+b") as opened:
        opened.seek(_MARK.start)
        opened.write(_OURS)
        checksum = _checksum(opened)
        opened.seek(_CHECKSUM.start)
        opened.write(checksum)
        opened.flush()
        os.fsync(opened.fileno())
        if sys.platform == "darwin":  # There, fsync leaves the bytes in the drive's cache.
            import fcntl

            with suppress(OSError):  # Network drives refuse it.
                fcntl.fcntl(opened, fcntl.F_FULLFSYNC)


def copy_checked(file: Path, copy: Path) -> None:
    """A data folder's own file has no checksum that still holds, and its latest moves are in a file beside it."""
    recent = Path(f"{file.resolve()}-wal")
    for _ in range(_COPIES_TRIED):
        changed = file.stat().st_mtime_ns
        _unpack(file, copy)
        Path(f"{copy}-wal").write_bytes(recent.read_bytes() if recent.is_file() else b"")
        if not file.is_file() or file.stat().st_mtime_ns == changed:
            break
    else:
        raise StorageError("it keeps changing. Stop its server, or use `robotnight backup`")
    with copy.open("rb") as opened:
        header = opened.read(_MARK.stop)
        if header[_MARK] == _OURS and header[_JOURNAL] != _WRITE_AHEAD and header[_CHECKSUM] != _checksum(opened):
            raise StorageError("the backup is damaged, or has been changed since it was made")


def _unpack(file: Path, copy: Path) -> None:
    with file.open("rb") as given, copy.open("wb") as plain:
        try:
            shutil.copyfileobj(gzip.open(given) if given.peek().startswith(_GZIP) else given, plain)  # noqa: SIM115
        except (EOFError, zlib.error, gzip.BadGzipFile):
            raise StorageError("the backup is damaged") from None


def _checksum(opened: BinaryIO) -> bytes:
    opened.seek(0)
    total = zlib.crc32(opened.read(_CHECKSUM.start))
    opened.seek(_CHECKSUM.stop)
    while block := opened.read(2**20):
        total = zlib.crc32(block, total)
    return total.to_bytes(4)
