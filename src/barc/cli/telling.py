"""What commands say on stderr."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from barc.report.text import printable


def tell(line: str) -> None:
    print(printable(line), file=sys.stderr, flush=True)


@contextmanager
def resumable() -> Iterator[None]:
    """Around work that loses nothing to Ctrl-C."""
    try:
        yield
    except KeyboardInterrupt:
        tell("Stopped. What was done is kept, and the same command resumes.")
        raise
