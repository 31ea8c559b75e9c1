"""What an endpoint's error means. Its text can quote the key or a secret card, so the cause is put in our own words."""

import math
import re
import time
from contextlib import suppress
from email.utils import mktime_tz, parsedate_tz

from robotnight.server.language_model.endpoint import Response
from robotnight.server.language_model.failures import Field, FieldRefused, ModelFailed, OutOfTokens, Unavailable

_BAD_KEY, _NO_CREDIT = "the key was refused: check ROBOTNIGHT_LLM_KEY", "the account has no credit left"
_NOT_FOUND = "there is no such model or path: check --llm-model and --llm-url"
_LASTING = {401: _BAD_KEY, 402: _NO_CREDIT, 404: _NOT_FOUND, 405: _NOT_FOUND}
# Some endpoints give these causes under the status of a bad request or of a rate limit.
_LASTING_BY_TEXT = {
    "api key not valid|invalid.api.key|incorrect api key": _BAD_KEY,
    "insufficient_quota|credit balance": _NO_CREDIT,
    "model.not.found|invalid.model|not a valid model|model not exist": _NOT_FOUND,
}
_FIELDS: dict[Field, tuple[str, str]] = {
    "cap": (r"context.(length|size|window)|tokens\W* is too large", "the request is too long for the model's context"),
    "max_tokens": (r"use \W?max_completion_tokens|(unsupported|unknown) \w+\W+max_tokens|max_tokens\W* is not supp",
                   "max_tokens was refused"),
    "reasoning_effort": ("reasoning|thinking|think value", "reasoning_effort was refused"),
    "response_format": ("response.?format|schema|strict", "response_format was refused"),
}  # fmt: skip
_CODE = re.compile("[A-Za-z_]{1,40}")


def failure_of(response: Response, error: object) -> ModelFailed:
    fields = error if isinstance(error, dict) else {}
    status, text = _status(response, fields.get("code")), response.body.decode(errors="replace").lower()
    codes = [code for name in ("type", "code", "status") if _CODE.fullmatch(code := str(fields.get(name) or ""))]
    heading = f"HTTP status {response.status}" + ("" if status == response.status else f" with error {status}")
    heading = ", ".join([heading, *dict.fromkeys(codes)])

    by_text = next((cause for pattern, cause in _LASTING_BY_TEXT.items() if re.search(pattern, text)), None)
    retry_after = _retry_after(response)
    if retry_after is None and (cause := _LASTING.get(status) or by_text):
        return ModelFailed("refused", f"{heading}: {cause}", lasting=True)
    if 300 <= status < 400:
        return ModelFailed("refused", f"{heading}: redirects are not followed, so check --llm-url", lasting=True)
    if retry_after is not None or status in (408, 409, 429) or status >= 500:
        cause = "too many requests" if status == 429 else "the endpoint is busy or failing"
        return Unavailable(f"{heading}: {cause}", retry_after)
    if re.search("content.(filter|policy)|moderation|flagged", text):
        return ModelFailed("refused", f"{heading}: a content filter stopped the request")
    if re.search("output limit was reached|json_validate_failed", text):
        return OutOfTokens(f"{heading}: the model didn't finish its reply")
    if status not in (400, 422):
        return ModelFailed("refused", heading)
    for field, (pattern, cause) in _FIELDS.items():
        if re.search(pattern, text):
            return FieldRefused(f"{heading}: {cause}", field)
    return FieldRefused(heading, None)


def _status(response: Response, code: object) -> int:
    """An error that comes with status 200 has its true status as its code, or else is taken for a bad gateway."""
    if response.status != 200:
        return response.status
    return int(str(code)) if re.fullmatch("[45][0-9][0-9]", str(code)) else 502


def _retry_after(response: Response) -> float | None:
    """Gives the seconds that the endpoint asks us to wait. The header has either those or a date."""
    value = response.headers.get("Retry-After", "")
    with suppress(ValueError, OverflowError):
        seconds = mktime_tz(date) - time.time() if (date := parsedate_tz(value)) else float(value)
        return max(0, seconds) if math.isfinite(seconds) else None
    return None
