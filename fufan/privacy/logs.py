"""A net under the logs. No log call names a phone, but an exception's message may quote a guest."""

import logging

from fufan.language.contact import mask_phones


def mask_logs() -> None:
    """On handlers, because a logger's own filters do not see the records of the loggers below it."""
    for handler in (*logging.getLogger().handlers, *logging.getLogger("uvicorn").handlers, logging.lastResort):
        if handler:
            handler.addFilter(_mask)


def _mask(record: logging.LogRecord) -> bool:
    message = record.getMessage()
    if (masked := mask_phones(message)) != message:
        record.msg, record.args = masked, None
    if record.exc_info:
        # Formatters use this text, once it is set, in place of the exception.
        record.exc_text = mask_phones(logging.Formatter().formatException(record.exc_info))
    return True
