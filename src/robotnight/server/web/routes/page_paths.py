"""Which page someone meant, from an address that they typed, shortened or copied out of a sentence."""

import re

from robotnight.server import codes


def page_meant_by(path: str) -> str | None:
    """Returns the page's own path, with no first slash, or None. It never tells whether a room exists."""
    parts = [part for part in (_without_punctuation(part) for part in path.split("/")) if part]
    words = [part.lower() for part in parts]
    match words:
        case [] | ["r"] | ["index.html"]:
            return ""
        case ["tv"] | ["table"]:
            return "tv"
        case ["replay", replay_id, *_]:
            return f"replay/{replay_id}"
        case ["print" | "edit" | "solo" as page, _, *_]:
            return f"{page}/{parts[1]}"
    screen = "/table" if "table" in words or "tv" in words else ""
    if code := next(filter(codes.is_code, map(codes.spelled, parts)), None):
        return f"r/{code}{screen}"
    return f"r/{parts[1]}{screen}" if words[0] == "r" else None  # That page says that there is no such room.


def _without_punctuation(part: str) -> str:
    found = re.search(r"\w(?:.*\w)?", part, re.DOTALL)
    return found[0] if found else ""
