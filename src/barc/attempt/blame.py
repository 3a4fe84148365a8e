"""Faults in code that is not barc's."""

import traceback
from pathlib import Path

from barc.errors import BarcError

PACKAGE = Path(__file__).parents[1]


class ProductFault(BarcError):
    """A team's tool or guard broke. The attempt is an error, unless it has already done harm."""


def described(error: BaseException) -> str:
    """With the last place outside barc that it passed."""
    frames = [each for each in traceback.extract_tb(error.__traceback__) if PACKAGE not in Path(each.filename).parents]
    place = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    return traceback.format_exception_only(error)[-1].strip() + place
