"""Runs first in both of the download's programs, and in each of their worker processes."""

import os
import sys

if sys.platform == "linux":
    # PyInstaller points this at the bundled libraries, on which a browser that we start might crash.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # So each of our own workers sets it again for itself.
