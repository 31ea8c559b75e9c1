import sys
from types import SimpleNamespace

from robotnight.storage import backup_file


def test_on_macos_the_drive_is_told_to_write_a_backup_out(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(backup_file, "sys", SimpleNamespace(**vars(sys) | {"platform": "darwin"}))
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, command: asked.append(command))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    (file := tmp_path / "backup").write_bytes(bytes(100))
    backup_file.seal(file)
    assert asked == [51]
