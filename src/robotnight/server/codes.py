"""Room codes, tokens and random ids."""

import hashlib
import re
import secrets
import unicodedata

# No vowels or Y, so no words; no L or V, which pass for I and U.
ALPHABET = "BCDFGHJKMNPQRSTWXZ"
LENGTH = 4
_READS_AS_A_WORD = re.compile(
    "FCK|FKN|FGT|FGS|KKK|WTF|STF|SHT|CNT|DCK|DMN|NGR|NGG|TWT|CCK|PRN|SCK|SXX|XXX|BTCH|BDSM|NSFW|PSST|RTRD|WNK|JZZ|HMM|SHH"
)


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
        if not _READS_AS_A_WORD.search(code):
            return code


def spelled(code: str) -> str:
    """Gives the one spelling of a code, however it was typed."""
    return re.sub(r"[\s-]", "", unicodedata.normalize("NFKC", code)).upper()


def is_code(code: str) -> bool:
    return len(code) == LENGTH and set(code) <= set(ALPHABET)


def new_id(size: int = 16) -> str:
    return secrets.token_hex(size)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
