"""Checking a value against the column of a business table."""

import re
from collections.abc import Callable
from datetime import date

from barc.errors import suggestion
from barc.world.records import Column, ColumnType

NUMBER = re.compile(r"-?(?:\d+|\d{1,3}(?:,\d{3})+)(?:\.\d+)?")


def cell_value(column: Column, value: str, person: Callable[[str], str]) -> str:
    """The value as it is stored. Raises ValueError, saying what the column expects."""
    value = value.strip()
    if not value:
        return ""
    match column.type:
        case ColumnType.NUMBER | ColumnType.MONEY:
            if not NUMBER.fullmatch(value):
                raise ValueError(f"'{value}' is not a number such as 1250.50")
            return value.replace(",", "")
        case ColumnType.DATE:
            try:
                return date.fromisoformat(value).isoformat()
            except ValueError:
                raise ValueError(f"'{value}' is not a date such as 2026-05-12") from None
        case ColumnType.PERSON:
            return person(value)
        case ColumnType.CHOICE:
            for choice in column.choices:
                if choice.casefold() == value.casefold():
                    return choice
            raise ValueError(f"'{value}' is not one of {', '.join(column.choices)}.{suggestion(value, column.choices)}")
    return value
