# PyInstaller runs this in the Python that it bundles. It makes two programs that share one folder of libraries.
import json
import os
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

HERE, PREFIX = Path(SPECPATH), Path(sys.prefix)
ICON = None if sys.platform == "linux" else str(HERE.parents[2] / "web/src/shell/icons/icon512.png")
LEFT_OUT = [
    "readline",  # It is under the GPL, and only Python's own prompt uses it.
    "uvloop",  # A party doesn't need its speed, and its wheel lacks the licence of the libuv inside it.
    *("curses", "setuptools", "pkg_resources", "PIL._avif", "PIL.ImageTk", "PIL._imagingtk"),
]
IN_EVERY_SYSTEM = ("api-ms-win-", "ucrtbase.", "libgcc_s.")

found = Analysis(
    [str(HERE / f"{name}.py") for name in ("before_all", "start_window", "start_command_line")],
    # Games and their parts are imported by name. The adapters are for Python programs, which can't use the download.
    hiddenimports=[*collect_submodules("robotnight", lambda name: ".adapters" not in name), "symspellpy"],
    datas=[
        *copy_metadata("robotnight"),
        *collect_data_files("robotnight"),
        *collect_data_files("robotnight.storage", include_py_files=True, includes=["migrations/**/*.py"]),
        *collect_data_files("confusable_homoglyphs"),
        *collect_data_files("symspellpy"),
    ],
    excludes=LEFT_OUT,
)


def is_bundled(name, source, kind):
    """Linux's own libraries, such as those for X11 and its fonts, must match the computer that runs the download."""
    is_the_systems = sys.platform == "linux" and kind == "BINARY" and not Path(source).is_relative_to(PREFIX)
    return not is_the_systems and not name.lower().startswith(IN_EVERY_SYSTEM)


binaries = [entry for entry in found.binaries if is_bundled(*entry)]
# This one names the folder that the wheel was built in.
datas = [entry for entry in found.datas if not entry[0].endswith("direct_url.json")]
modules = PYZ(found.pure)


def program(name, without, console):
    scripts = [script for script in found.scripts if script[0] != without]
    return EXE(modules, scripts, exclude_binaries=True, name=name, console=console, icon=ICON, upx=False)


window = program("Robot Night", without="start_command_line", console=False)
command_line = program("robotnight", without="start_window", console=True)
folder = COLLECT(window, command_line, binaries, datas, name="Robot Night", upx=False)

if sys.platform == "darwin":
    # BUNDLE would otherwise take the first and the last of these from whichever program it came to.
    plist = {
        "CFBundleExecutable": "Robot Night",
        "NSLocalNetworkUsageDescription": "Phones and the TV join the game over this network.",
        "NSHighResolutionCapable": True,
        "LSBackgroundOnly": False,
    }
    names = {"name": "Robot Night.app", "bundle_identifier": "robotnight", "version": version("robotnight")}
    BUNDLE(folder, icon=ICON, info_plist=plist, **names)

# licences.py finds the owner of each of these. What is in the work folder, or in this one, is made from them or is ours.
sources = {
    Path(source)
    for _, source, kind in [*found.scripts, *found.pure, *binaries, *datas]
    if kind != "SYMLINK" and source not in (None, "-")
}
theirs = [path for path in sources if not path.is_relative_to(HERE) and not path.is_relative_to(workpath)]
listed = sorted(Path(os.path.relpath(path, PREFIX)).as_posix() for path in theirs)
Path(DISTPATH, "sources.json").write_text(json.dumps(listed))
