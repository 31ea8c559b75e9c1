"""Every stated limit on a pack's file. `docs/playing/packs.md` lists them for people."""

FILE_BYTES = 512 * 1024
UNPACKED_BYTES = 4 * 1024 * 1024
"""An xlsx may come to this much when it is unzipped."""
XML_ELEMENTS = 200_000
"""An xlsx may have this many. A filled cell is two or three."""
STYLE_ELEMENTS = 30_000
"""These are the elements that are not in a sheet or its text. They take far longer to read."""
SHEETS = 50
ROWS = 2000
"""A file may have this many, not counting empty ones."""
COLUMNS = 100
CELLS = 1_200_000
"""An xlsx may have this many, counting empty ones. It allows for a sheet that is formatted down to its last row."""
JSON_DEPTH = 20
ROWS_ABOVE_THE_HEADER = 20
NAME_LENGTH = 80
PACKS = 8
"""A game may use this many at one time."""
REMARKS = 100
"""Problems, or warnings, beyond these are only counted."""
