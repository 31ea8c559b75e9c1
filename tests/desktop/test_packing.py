"""The parts of the download's build that need no PyInstaller."""

import json
import stat
import sys
from zipfile import ZipFile

import pytest

from scripts.download import licences
from scripts.download.build import pack


def put(file, text=""):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)


@pytest.fixture
def packages(tmp_path):
    """A Python with three of conda's packages and two wheels."""
    prefix, site = tmp_path / "python", tmp_path / "python" / "site"
    for name, licence, file in [("zlib", "Zlib", "z.dll"), ("sqlite", "blessing", "s.dll"), ("bare", "MIT", "b.dll")]:
        about = {"name": name, "version": "1", "license": licence, "files": [f"bin\\{file}"]}
        put(prefix / "conda-meta" / f"{name}.json", json.dumps(about | {"extracted_package_dir": str(tmp_path / name)}))
    put(tmp_path / "zlib/info/licenses/LICENSE", "The terms of zlib")
    for name, text in [("pdf", "licenses/vendor/png.txt"), ("sheets", "LICENCE.rst")]:
        put(site / f"{name}-2.dist-info" / text, f"The terms in {name}")
        put(site / f"{name}-2.dist-info/METADATA", f"Name: {name}\nVersion: 2\n")
        put(site / f"{name}.py")
        put(site / f"{name}-2.dist-info/RECORD", f"{name}.py,,\n{name}-2.dist-info/{text},,\n")
    return [*licences.conda_packages(prefix), *licences.python_packages(prefix, site)]


def test_whatever_is_bundled_brings_its_licences_and_nothing_else_does(packages, tmp_path):
    bundled = licences.owners(["BIN/z.dll", "bin/s.dll", "site/pdf.py", "site/sheets.py"], packages)
    licences.write(bundled, folder := tmp_path / "Licences")
    texts = {file.relative_to(folder).as_posix(): file.read_text() for file in folder.rglob("*") if file.is_file()}
    assert texts.pop("Contents.txt").endswith("\n\npdf 2\nsheets 2\nsqlite 1 (blessing)\nzlib 1 (Zlib)\n")
    assert "Kevin Atkinson" in texts.pop("word-lists.txt")
    assert "Unicode, Inc." in texts.pop("unicode.txt")
    assert texts == {
        "pdf/vendor/png.txt": "The terms in pdf",
        "sheets/LICENCE.rst": "The terms in sheets",
        "zlib/LICENSE": "The terms of zlib",
    }


@pytest.mark.parametrize(
    ("source", "message"), [("../lib/x.so", r"unknown: \.\./lib/x"), ("bin/b.dll", "licence: bare")]
)
def test_a_file_without_a_licence_stops_the_build(packages, source, message):
    with pytest.raises(licences.Unlicensed, match=message):
        licences.owners(["bin/z.dll", source], packages)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no right to run a file, and its download no links.")
def test_the_zip_keeps_links_and_the_right_to_run(tmp_path):
    put(program := tmp_path / "App" / "lib" / "program", "Code")
    program.chmod(0o755)
    (tmp_path / "App" / "link").symlink_to("lib")
    pack(tmp_path / "App", tmp_path / "app.zip")
    with ZipFile(tmp_path / "app.zip") as packed:
        modes = {entry.filename: stat.filemode(entry.external_attr >> 16)[:4] for entry in packed.infolist()}
        assert modes == {"App/lib/": "drwx", "App/lib/program": "-rwx", "App/link": "lrwx"}
        assert packed.read("App/link") == b"lib"
