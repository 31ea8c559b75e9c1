"""Building the download, which has Python inside. `build.py` has the steps, and `tests/download` tests the result."""
