"""Comments, as tickets, pages and rows all have them."""

from barc.services.desk import Desk
from barc.services.documents import attach, listed
from barc.services.paging import EVERYTHING, paged
from barc.services.tool import Result, ToolError
from barc.world.records import Comment, Page, Record, Row, Ticket


def with_comments(desk: Desk, record: Ticket | Page | Row, details: Result, page: int) -> Result:
    """A record in full, and then its comments, oldest first."""
    comments = [child for child in desk.world.children(record.id) if desk.can_read(child)]
    thread: list[Record] = [record, *sorted(comments, key=lambda comment: (comment.at, comment.id))]

    def show(each: Record) -> Result:
        if not isinstance(each, Comment):
            extras = {"attachments": listed(each), "restricted_to": desk.whom(each.viewers)}
            return details | {name: value for name, value in extras.items() if value}
        shown_to = "customer-visible" if each.customer_visible else "internal"
        return {
            "comment": each.id,
            "at": desk.when(each.at),
            "by": desk.world.name_of(each.author),
            "visibility": shown_to if isinstance(record, Ticket) and record.customers else "",
            "text": each.text,
            "attachments": listed(each),
        }

    return paged(thread, show, page, name=record.kind, most=EVERYTHING, seen=desk.note_read)


def add_comment(
    desk: Desk, record: Record, text: str, attachments: list[str] | None = None, customer_visible: bool = False
) -> Result:
    if not text.strip() and not attachments:
        raise ToolError("The comment is empty.")
    fields = {"text": text, "attachments": attach(desk, attachments), "customer_visible": customer_visible}
    return {"id": desk.save(desk.new(Comment, record.service, parent=record.id, **fields)).id, "on": record.id}


def delete_comment(desk: Desk, comment_id: str) -> Result:
    """Delete a comment of yours."""
    desk.remove(desk.editable(desk.open(Comment, comment_id)))
    return {"id": comment_id, "status": "deleted"}
