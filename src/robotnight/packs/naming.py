"""Titles and ids for cards that were given none."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence
from pathlib import PurePosixPath

from robotnight.kernel.cards import LONGEST_ID, LONGEST_TITLE
from robotnight.kernel.text import tidied
from robotnight.packs import limits
from robotnight.packs.remarks import Place

PASTED = "pasted text"
_DIGEST_BYTES = 3
_DEFAULT_SHEET_NAME = re.compile(r"(?i)(sheet|tabelle|feuil|feuille|hoja|foglio|blad|лист) ?[0-9]*")


def pack_name(file_name: str) -> str:
    name = tidied(PurePosixPath(file_name.replace("\\", "/")).name)
    return name[-limits.NAME_LENGTH :] or PASTED


def first_title(lines: Sequence[str]) -> str:
    """Returns a title from the lines above a grid, or "" if there are none."""
    return lines[0][:LONGEST_TITLE].strip() if lines else ""


def title_from(place: Place, otherwise: str) -> str:
    """Returns the sheet's own name if it has been given one, or else the file's."""
    if place.sheet and not _DEFAULT_SHEET_NAME.fullmatch(place.sheet):
        return tidied(place.sheet)[:LONGEST_TITLE] or otherwise
    words = "" if place.file == PASTED else tidied(re.sub("[-_]", " ", PurePosixPath(place.file).stem))
    return (words[:1].upper() + words[1:])[:LONGEST_TITLE].strip() or otherwise


def id_from(name: str) -> str:
    """Returns an id that is readable where it can be. Names that differ by more than case get different ids."""
    name = name.casefold()
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    words = "-".join(re.findall("[a-z0-9]+", plain))
    if words == name.replace(" ", "-") and 0 < len(words) <= LONGEST_ID:
        return words
    digest = hashlib.blake2b(name.encode(), digest_size=_DIGEST_BYTES).hexdigest()
    return f"{words[: LONGEST_ID - len(digest) - 1].rstrip('-') or 'card'}-{digest}"
