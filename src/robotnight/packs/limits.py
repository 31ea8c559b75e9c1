"""Every stated limit on a pack's file. `docs/playing/packs.md` lists them for people."""

FILE_BYTES = 512 * 1024
UNPACKED_BYTES = 4 * 1024 * 1024
"""What an xlsx may come to when it is unzipped."""
XML_ELEMENTS = 200_000
"""In an xlsx. A filled cell is two or three."""
STYLE_ELEMENTS = 30_000
"""Those of them that are not in a sheet or its text. They take far longer to read."""
SHEETS = 50
ROWS = 2000
"""In a file, not counting empty ones."""
COLUMNS = 100
CELLS = 1_200_000
"""In an xlsx, counting empty ones. It allows for a sheet that is formatted down to its last row."""
JSON_DEPTH = 20
ROWS_ABOVE_THE_HEADER = 20
NAME_LENGTH = 80
PACKS = 8
"""For one game, at one time."""
REMARKS = 100
"""Problems, or warnings, beyond these are only counted."""
