import fcntl
import sys
from types import SimpleNamespace

from robotnight.storage import backup_file


def test_on_macos_the_drive_is_told_to_write_a_backup_out(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(backup_file, "sys", SimpleNamespace(**vars(sys) | {"platform": "darwin"}))
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda _, command: asked.append(command))
    (file := tmp_path / "backup").write_bytes(bytes(100))
    backup_file.seal(file)
    assert asked == [51]
