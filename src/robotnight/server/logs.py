"""Logs that hold no secret. An exception's text may quote a hand, so only its kind and its place are kept."""

import logging
import traceback
from typing import Any

_MALFORMED_REQUESTS = ("Invalid HTTP request", "Invalid UTF-8 sequence", "Unsupported upgrade request")


def log_failure(log: logging.Logger, error: BaseException, message: str) -> None:
    log.error("%s\n%s", message, _without_text(error))


def set_up() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_FormatterWithoutSecrets("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("robotnight").setLevel(logging.INFO)


def is_worth_logging(record: logging.LogRecord) -> bool:
    """Leaves out uvicorn's reports of malformed requests, with which anyone could fill the log."""
    return not str(record.msg).startswith(_MALFORMED_REQUESTS)


class _FormatterWithoutSecrets(logging.Formatter):
    def formatException(self, info: Any) -> str:
        return _without_text(info[1]) if info[1] else ""


def _without_text(error: BaseException) -> str:
    return "".join([*traceback.format_tb(error.__traceback__), type(error).__name__])
