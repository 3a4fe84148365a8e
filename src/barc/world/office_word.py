"""Documents as .docx files."""

import io
import re
from collections.abc import Iterator
from functools import cache
from itertools import count, pairwise
from typing import Any, NamedTuple

import docx
from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import qn

from barc.world.bodies import DELETED, INSERTED, MarginComment, WordDocument
from barc.world.zipping import packed, parts_of

STYLES = {f"{'#' * level} ": f"Heading{level}" for level in range(1, 7)} | {"- ": "ListBullet"}
PREFIXES = {style: prefix for prefix, style in STYLES.items()} | {"Title": "# "}
PIECE = re.compile(rf"{DELETED.pattern}|{INSERTED.pattern}|(\n)", re.DOTALL)
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
MARKS = {"del": "--", "moveFrom": "--", "ins": "++", "moveTo": "++"}
CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
OUTSIDE_THE_BODY = ("header", "footer", "footnotes", "endnotes")


class _Span(NamedTuple):
    text: str
    change: str = ""  # "ins" or "del"


def write_document(document: WordDocument) -> bytes:
    file = docx.Document(io.BytesIO(_template()))
    paragraphs = list(_paragraphs(_clean(document.text)))
    marks = _comment_marks(file, document.comments, "\n".join("".join(s.text for s in p) for _, p in paragraphs))
    ids = count(len(document.comments))
    at = 0
    for style, spans in paragraphs:
        paragraph = file.add_paragraph()._p
        paragraph.style = style
        for span in spans:
            holder = paragraph
            if span.change:
                holder = _element(span.change, id=next(ids), author="Author")
                paragraph.append(holder)
            end = at + len(span.text)
            for start, stop in pairwise(sorted({at, end, *(place for place in marks if at < place < end)})):
                holder.extend([*marks.pop(start, []), _run(span.text[start - at : stop - at], span.change)])
            at = end
        paragraph.extend(marks.pop(at, []))
        at += 1
    return _saved(file)


def read_document(data: bytes) -> WordDocument:
    """A table gives a line a row. Headers, footers and notes follow the body."""
    file = docx.Document(io.BytesIO(data))
    reader = _Reader()
    lines = list(reader.lines(file.element.body))
    related = [each for each in file.part.rels.values() if not each.is_external]
    for each in related:
        if each.reltype.rpartition("/")[2] in OUTSIDE_THE_BODY:
            lines += filter(str.strip, reader.lines(parse_xml(each.target_part.blob)))
    comments = (
        MarginComment(
            author=comment.get(qn("w:author"), ""),
            text="\n".join(_Reader().lines(comment)),
            on=reader.anchors.get(comment.get(qn("w:id")), ""),
        )
        for each in related
        if each.reltype.endswith("/comments")
        for comment in parse_xml(each.target_part.blob).iter(qn("w:comment"))
    )
    return WordDocument(text="\n".join(lines), comments=tuple(comments))


@cache
def _template() -> bytes:
    """The library's blank document, without its own name and 800 KB of unused styles."""
    file = docx.Document()
    file.core_properties.author = file.core_properties.comments = ""
    styles = file.styles.element
    for style in list(styles):
        name = style.get(qn("w:styleId"), "").removesuffix("Char")
        if not (style.tag == qn("w:docDefaults") or style.get(qn("w:default")) or name in STYLES.values()):
            styles.remove(style)
    for relations in (file.part.rels, file.part.package.rels):
        for key, relation in list(relations.items()):
            if relation.reltype.endswith(("stylesWithEffects", "thumbnail", "customXml")):
                del relations[key]
    return _saved(file)


def _saved(file: Any) -> bytes:
    buffer = io.BytesIO()
    file.save(buffer)
    return packed(parts_of(buffer.getvalue()).items())


def _clean(text: str) -> str:
    return NOT_XML.sub("\ufffd", text.replace("\r\n", "\n").replace("\r", "\n"))


def _paragraphs(text: str) -> Iterator[tuple[str | None, list[_Span]]]:
    """Each with its style. A line break inside a tracked change stays in its paragraph."""
    spans: list[_Span] = []
    parts = PIECE.split(text + "\n")
    for plain, deleted, inserted, line_end in zip(*[iter(parts)] * 4, strict=False):
        spans.append(_Span(plain))
        if not line_end:
            spans.append(_Span(inserted, "ins") if deleted is None else _Span(deleted, "del"))
            continue
        prefix = next((prefix for prefix in STYLES if spans[0].text.startswith(prefix)), "")
        yield STYLES.get(prefix), [_Span(spans[0].text.removeprefix(prefix)), *spans[1:]]
        spans = []


def _comment_marks(file: Any, comments: tuple[MarginComment, ...], text: str) -> dict[int, list[Any]]:
    """Adds the comments, and gives the elements that anchor them, by their place in the text."""
    marks: dict[int, list[Any]] = {}
    for comment in comments:
        added = file.comments.add_comment(_clean(comment.text), author=_clean(comment.author))
        del added._comment_elm.attrib[qn("w:date")]  # the real time
        on = _clean(comment.on)
        start, length = (text.index(on), len(on)) if on in text else (0, 0)
        reference = _element("r")
        reference.append(_element("commentReference", id=added.comment_id))
        marks.setdefault(start, []).append(_element("commentRangeStart", id=added.comment_id))
        marks.setdefault(start + length, []).extend([_element("commentRangeEnd", id=added.comment_id), reference])
    return marks


def _element(name: str, **attributes: object) -> Any:
    return OxmlElement(f"w:{name}", {qn(f"w:{key}"): str(value) for key, value in attributes.items()})


def _run(text: str, change: str) -> Any:
    run = _element("r")
    run.text = text
    for piece in run.findall(qn("w:t")) if change == "del" else ():
        piece.tag = qn("w:delText")
    return run


def _name(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


class _Reader:
    def __init__(self) -> None:
        self.anchors: dict[str, str] = {}  # by comment: the text that it is on
        self._open: set[str] = set()

    def lines(self, container: Any) -> Iterator[str]:
        for child in container:
            if _name(child) == "p":
                style = child.find(f"{qn('w:pPr')}/{qn('w:pStyle')}")
                prefix = "" if style is None else PREFIXES.get(style.get(qn("w:val")), "")
                yield prefix + "".join(self._inline(each, "") for each in child)
                self._anchored("\n")
            elif _name(child) == "tr":
                yield " | ".join(" ".join(self.lines(cell)) for cell in child if _name(cell) in ("tc", "sdt"))
            elif _name(child).startswith("commentRange"):
                self._inline(child, "")
            else:
                yield from self.lines(child)

    def _inline(self, element: Any, mark: str) -> str:
        name = _name(element)
        if name in ("pPr", "rPr", "Fallback"):  # formatting, and the second copy of a text box
            return ""
        if name in ("t", "delText") or name in CHARACTERS:
            return self._anchored(CHARACTERS.get(name) or element.text or "")
        if name == "txbxContent":
            return f" {' '.join(self.lines(element))} "
        if name == "commentRangeStart":
            self._open.add(element.get(qn("w:id")))
        elif name == "commentRangeEnd":
            self._open.discard(element.get(qn("w:id")))
        own = MARKS.get(name, "")
        text = "".join(self._inline(child, own or mark) for child in element)
        if not own or not text:
            return text
        # One person's deletion can sit inside another's insertion, but the marks cannot nest.
        marked = f"{{{own}{text}{own}}}".replace("{++++}", "")
        return f"{mark}}}{marked}{{{mark}" if mark else marked

    def _anchored(self, text: str) -> str:
        for comment in self._open:
            self.anchors[comment] = (self.anchors.get(comment, "") + text)[:2000]
        return text
