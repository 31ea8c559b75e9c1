import logging


def log_failure(log: logging.Logger, off_the_record: bool, error: Exception, message: str) -> None:
    """Off the record only the kind of error is logged, since its text could quote what someone typed."""
    log.error("%s (%s)", message, type(error).__name__, exc_info=None if off_the_record else error)
