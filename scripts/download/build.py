"""From the checkout to a zip file: a wheel, installed, frozen, and packed with its licences."""

import json
import shutil
import stat
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from scripts.download import licences
from scripts.download.target import ROOT, Target, run

_HERE = Path(__file__).parent


def build(target: Target) -> Path:
    target.set_up()
    wheel = _wheel(target.folder / "wheel")
    target.install(target.site_packages, wheel, "--group", "app")
    folder = _freeze(target)
    shutil.copyfile(_HERE / "Read me.txt", folder / "Read me.txt")
    packages = [*licences.conda_packages(target.prefix), *licences.python_packages(target.prefix, target.site_packages)]
    try:
        bundled = licences.owners(json.loads((folder.parent / "sources.json").read_text("utf-8")), packages)
    except licences.Unlicensed as error:
        sys.exit(str(error))
    licences.write(bundled, folder / "Licences")
    archive = ROOT / "dist" / f"robotnight-{wheel.name.split('-')[1]}-{target.name}.zip"
    pack(folder, archive)
    print(f"Built {archive}: {archive.stat().st_size / 1e6:.0f} MB.", flush=True)
    return archive


def last_built(target: Target) -> Path:
    if not (archives := list((ROOT / "dist").glob(f"robotnight-*-{target.name}.zip"))):
        sys.exit(f"There is no download for {target.name} in dist yet.")
    return max(archives, key=lambda archive: archive.stat().st_mtime)


def pack(folder: Path, archive: Path) -> None:
    """Links stay links, which `zipfile` alone would make into copies. A macOS app's signature depends on that."""
    archive.parent.mkdir(exist_ok=True)
    with ZipFile(archive, "w", ZIP_DEFLATED, strict_timestamps=False) as packed:
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder.parent).as_posix()
            if path.is_symlink():
                link = ZipInfo(name)
                link.external_attr = (stat.S_IFLNK | 0o777) << 16
                packed.writestr(link, str(path.readlink()))
            else:
                packed.write(path, name)


def _wheel(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    run(sys.executable, "-m", "uv", "build", "--quiet", "--wheel", "--python", sys.executable, "--out-dir", folder)
    (wheel,) = folder.glob("*.whl")
    return wheel


def _freeze(target: Target) -> Path:
    frozen, work = target.folder / "frozen", target.folder / "work"
    for old in (frozen, work):
        shutil.rmtree(old, ignore_errors=True)
    places = ["--distpath", frozen, "--workpath", work, _HERE / "frozen" / "robotnight.spec"]
    # Linux must find this Python's libraries before the system's. -P keeps the checkout off the module path.
    libraries = {"LD_LIBRARY_PATH": str(target.prefix / "lib")} if target.system == "linux" else {}
    target.python("-P", "-m", "PyInstaller", "--log-level", "WARN", *places, **libraries)
    folder = frozen / "Robot Night"
    if target.system == "macos":  # The app has a copy of all that is in the folder.
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.move(frozen / "Robot Night.app", folder)
    return folder
