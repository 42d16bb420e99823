"""A log that says where something failed, and never with what data.

An error's message may quote a student's name, as a database's do, and an address may hold a secret
link. So the log has only the route's pattern, the kinds of error, and the lines of code.
"""

import logging
import threading
import traceback

# These loggers are never given anybody's data.
QUOTED = ("goodguess.", "uvicorn.error")


class Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        lines = [f"{self.formatTime(record)} {record.levelname} {record.name} {_summary(record)}"]
        error, seen = record.exc_info and record.exc_info[1], []
        while error and error not in seen:
            seen.append(error)
            code = getattr(error, "sqlstate", None) or getattr(error, "errno", None) or ""
            lines.append(f"{type(error).__module__}.{type(error).__qualname__} {code}".rstrip())
            # An outage fails every request in the same way, so where is of no interest.
            if getattr(record, "status_code", None) != 503:
                lines += [frame.rstrip() for frame in traceback.format_tb(error.__traceback__)]
            error = error.__cause__ or error.__context__
        return "\n".join(lines)


def catch_everything() -> None:
    """Warnings, and errors in threads, would otherwise be printed whole."""
    logging.captureWarnings(True)
    threading.excepthook = lambda failure: logging.getLogger(__name__).error(
        "A thread failed.", exc_info=failure.exc_value
    )


def _summary(record: logging.LogRecord) -> str:
    if request := getattr(record, "request", None):
        route = f"/{request.resolver_match.route}" if request.resolver_match else "-"
        return f"{getattr(record, 'status_code', '')} {request.method} {route}"
    if record.name.startswith(QUOTED):
        return record.getMessage()
    return f"{record.pathname}:{record.lineno}"
