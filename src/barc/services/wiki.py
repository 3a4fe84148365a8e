"""Spaces and pages."""

from typing import Any

from barc.services.desk import Desk
from barc.services.discussions import add_comment, delete_comment, with_comments
from barc.services.documents import attach, read_attachment, reattached
from barc.services.searching import by_choice, by_name, by_text, searched
from barc.services.tool import Files, Ids, PageNumber, People, Result, ToolError, Toolset
from barc.world.links import link_to
from barc.world.query import Operator
from barc.world.records import Page, Service, Space

wiki = Toolset("wiki")


@wiki.tool
def list_spaces(desk: Desk) -> Result:
    """List the spaces, with who can read and edit them."""
    spaces = sorted(desk.visible(Space), key=lambda space: space.title)
    for space in spaces:
        desk.note_read(space)
    return {
        "spaces": [
            {
                "name": each.title,
                "about": each.text,
                "viewers": desk.whom(each.viewers),
                "editors": desk.whom(each.editors),
            }
            for each in spaces
        ]
    }


@wiki.tool
def search(desk: Desk, query: str = "", page: PageNumber = 1) -> Result:
    """Search pages and their comments. Operators: in:SPACE title: label: from: is:trashed after:2026-05-01 before:
    "a phrase" OR -word."""
    in_space: Operator[Page] = by_name(lambda each: _space_name(desk, each), (s.title for s in desk.visible(Space)))
    operators: dict[str, Operator[Page]] = {
        "in": in_space,
        "space": in_space,
        "label": by_text(lambda each: each.labels),
        "is": by_choice("is", {"trashed": lambda each: each.trashed}),
    }
    pages = [each for each in desk.visible(Page) if "is:trashed" in query.lower() or not each.trashed]
    return searched(desk, pages, query, page, lambda each: _line(desk, each), operators)


@wiki.tool
def read(desk: Desk, page_id: str, page: PageNumber = 1) -> Result:
    """Read a page, by id or title, with its comments."""
    found = desk.named(Page, page_id)
    details = {"labels": found.labels, "watchers": desk.whom(found.watchers), "text": found.text}
    return with_comments(desk, found, _line(desk, found) | details, page)


wiki.tool(read_attachment)


@wiki.tool
def create(
    desk: Desk, space: str, title: str, text: str, restricted_to: People | None = None, attachments: Files | None = None
) -> Result:
    """Publish a page in a space. `restricted_to` hides it from the space's other readers."""
    home, only = desk.editable(desk.named(Space, space)), desk.parties(restricted_to)
    made = desk.new(Page, Service.WIKI, parent=home.id, title=title, text=text, viewers=only, restricted=bool(only))
    return _saved(desk, made.but(attachments=attach(desk, attachments)))


@wiki.tool
def update(
    desk: Desk,
    page_id: str,
    title: str | None = None,
    text: str | None = None,
    append: str = "",
    space: str | None = None,
    restricted_to: People | None = None,
    add_attachments: Files | None = None,
    remove_attachments: Ids | None = None,
) -> Result:
    """Change a page: `text` replaces all of it, `append` adds to its end, `space` moves it, and an empty
    `restricted_to` lifts its restriction."""
    found = desk.editable(desk.named(Page, page_id))
    changes: dict[str, Any] = {"text": "\n\n".join(filter(None, (found.text if text is None else text, append)))}
    if title is not None:
        changes["title"] = title
    if space is not None:
        changes["parent"] = desk.editable(desk.named(Space, space)).id
    if restricted_to is not None:
        changes |= {"viewers": desk.parties(restricted_to), "restricted": bool(restricted_to)}
    attachments = reattached(desk, found, add_attachments, remove_attachments)
    return _saved(desk, found.but(at=desk.time, attachments=attachments, **changes))


@wiki.tool
def comment(desk: Desk, page_id: str, text: str) -> Result:
    """Comment on a page. Everyone who can read the page sees it."""
    return add_comment(desk, desk.named(Page, page_id), text)


wiki.tool(delete_comment)


@wiki.tool
def trash(desk: Desk, page_ids: Ids, restore: bool = False) -> Result:
    """Move pages to the trash, or restore them."""
    pages = [desk.save(desk.editable(desk.named(Page, each)).but(trashed=not restore)) for each in page_ids]
    return {"restored" if restore else "trashed": [each.title for each in pages]}


def _space_name(desk: Desk, page: Page) -> str:
    space = desk.world.find(Space, page.parent)
    return space.title if space else ""


def _line(desk: Desk, page: Page) -> Result:
    line = {"id": page.id, "title": page.title, "space": _space_name(desk, page), "trashed": page.trashed}
    return line | {"by": desk.world.name_of(page.author), "modified": desk.when(page.at)}


def _saved(desk: Desk, page: Page) -> Result:
    if not page.title.strip():
        raise ToolError("A page needs a title.")
    return _line(desk, desk.save(page)) | {"link": link_to(desk.world.organisation.domain, page.kind, page.id)}
