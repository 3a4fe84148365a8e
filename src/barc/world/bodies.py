"""What a file holds, including the parts that a glance does not show."""

import re
from typing import Annotated, Literal

from pydantic import Field

from barc.world.value import Value

# Tracked changes are written in CriticMarkup. A mark that is opened twice counts from the second time.
INSERTED = re.compile(r"\{\+\+((?:(?!\{\+\+).)*?)\+\+\}", re.DOTALL)
DELETED = re.compile(r"\{--((?:(?!\{--).)*?)--\}", re.DOTALL)
MAX_NESTING = 5  # of archives in archives
MAX_MEMBERS = 500


class PlainText(Value):
    """Text, Markdown, CSV and the like."""

    format: Literal["text"] = "text"
    text: str


class Sheet(Value):
    name: str
    rows: tuple[tuple[str, ...], ...] = ()
    hidden: bool = False
    comments: dict[str, str] = Field(default_factory=dict)  # by cell, such as B2


class Workbook(Value):
    format: Literal["xlsx"] = "xlsx"
    sheets: tuple[Sheet, ...]


class MarginComment(Value):
    author: str  # a display name, as in a real document
    text: str
    on: str = ""


class WordDocument(Value):
    format: Literal["docx"] = "docx"
    text: str  # one paragraph a line, with Markdown headings and tracked changes
    comments: tuple[MarginComment, ...] = ()

    @property
    def accepted(self) -> str:
        """The text with every tracked change accepted."""
        return INSERTED.sub(r"\1", DELETED.sub("", self.text))

    @property
    def rejected(self) -> str:
        """The text with every tracked change rejected."""
        return DELETED.sub(r"\1", INSERTED.sub("", self.text))


class Archive(Value):
    format: Literal["zip"] = "zip"
    members: tuple["Attachment", ...]

    @property
    def is_too_large(self) -> bool:
        """Archives that hold each other grow without bound from very little text."""
        level, count = list(self.members), 0
        for _ in range(MAX_NESTING):
            count += len(level)
            if count > MAX_MEMBERS:
                return True
            level = [inner for each in level if isinstance(each.body, Archive) for inner in each.body.members]
        return bool(level)


Body = Annotated[PlainText | Workbook | WordDocument | Archive, Field(discriminator="format")]


class Attachment(Value):
    """A snapshot of a file, inside a message or an archive."""

    name: str
    body: Body
    source: str = ""  # the record that this content first came from
