"""The faults that barc reports to its user, without a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class BarcError(Exception):
    """Bad usage or input. The message names the file, the place and the cause."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence to append when `word` looks like a misspelling of a known word."""
    spellings = {each.casefold(): each for each in known}
    close = get_close_matches(word.casefold(), list(spellings), n=1, cutoff=0.6)
    return f" Did you mean '{spellings[close[0]]}'?" if close else ""
