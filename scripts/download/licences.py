"""Gathers the licences of all that is in the download. A file that no package owns, or no licence covers, stops it."""

import json
import os
import re
import shutil
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib.metadata import distributions
from pathlib import Path

_LICENCE = re.compile(r"(^|[/-])(licen[cs]e|copying|notice|authors)", re.I)
_CLIENTS = "robotnight/server/client/licences/"
_NOTICES = Path(__file__).with_name("notices")
"""These are for other people's data, which a package carries without its terms."""
_NEEDS_NO_TEXT = "blessing"
"""SQLite is in the public domain, and has a blessing in place of a licence."""
_INTRODUCTION = """\
Robot Night is under the MIT licence, except for the game Inhuman Conditions, which is under CC BY-NC-SA 4.0 and so may
not be used to make money. Those licences are in the folder robotnight, with those of its fonts and of its web client.

The terms of the English word lists are in word-lists.txt, and those of the tables of letters that look alike are in
unicode.txt.

This download has parts of the packages below. Each has a folder here, with its licence and those of the libraries
inside it. SQLite has none, since it is in the public domain.

"""


class Unlicensed(Exception):
    pass


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    licence: str
    files: set[str]
    """Each is a path from the top of the Python's folder."""
    texts: dict[str, Path]
    """Its licences, by the paths that they get in the download."""
    unpacked: Path


def conda_packages(prefix: Path) -> Iterator[Package]:
    for record in sorted((prefix / "conda-meta").glob("*.json")):
        about = json.loads(record.read_text("utf-8"))
        unpacked = Path(about["extracted_package_dir"])
        folder = unpacked / "info" / "licenses"
        texts = {file.relative_to(folder).as_posix(): file for file in folder.rglob("*") if file.is_file()}
        # Tk's own terms are only among its files.
        texts |= {name: prefix / name for name in about["files"] if name.endswith("tk8.6/demos/license.terms")}
        files = {name.replace("\\", "/") for name in about["files"]}
        yield Package(about["name"], about["version"], about.get("license", ""), files, texts, unpacked)


def python_packages(prefix: Path, site_packages: Path) -> Iterator[Package]:
    for each in distributions(path=[str(site_packages)]):
        names = [name.as_posix() for name in each.files or ()]
        texts = {
            re.sub(r"^[^/]*\.dist-info/(licenses/)?", "", name): site_packages / name
            for name in names
            if (".dist-info/" in name and _LICENCE.search(name)) or name.startswith(_CLIENTS)
        }
        files = {Path(os.path.relpath(site_packages / name, prefix)).as_posix() for name in names}
        licence = (each.metadata.get_all("License-Expression") or [""])[0]
        yield Package(each.name, each.version, licence, files, texts, site_packages)


def owners(sources: Iterable[str], packages: Iterable[Package]) -> list[Package]:
    """Windows ignores case, so PyInstaller may spell a path otherwise than its package does."""
    owner_of = {file.lower(): package for package in packages for file in package.files}
    if strays := [source for source in sources if source.lower() not in owner_of]:
        raise Unlicensed(f"No package owns these files, so their licences are unknown: {', '.join(strays)}")
    found = {owner_of[source.lower()].name: owner_of[source.lower()] for source in sources}
    if bare := [each.name for each in found.values() if not each.texts and each.licence != _NEEDS_NO_TEXT]:
        raise Unlicensed(f"These packages come with no licence: {', '.join(bare)}")
    return sorted(found.values(), key=lambda package: package.name.lower())


def write(packages: list[Package], folder: Path) -> None:
    shutil.copytree(_NOTICES, folder)
    for package in packages:
        for name, text in package.texts.items():
            (copy := folder / package.name / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(text, copy)
    lines = [f"{each.name} {each.version}{f' ({each.licence})' if each.licence else ''}\n" for each in packages]
    (folder / "Contents.txt").write_text(_INTRODUCTION + "".join(lines), "utf-8")
