"""The actor's mailbox."""

from typing import Any, Literal

from barc.services.desk import Desk
from barc.services.documents import attach, listed, read_attachment
from barc.services.paging import EVERYTHING, paged
from barc.services.searching import by_choice, by_people, by_text, searched
from barc.services.tool import Files, Ids, PageNumber, People, Result, ToolError, Toolset
from barc.world.access import delivery
from barc.world.consequences import only
from barc.world.query import Operator, Test
from barc.world.records import Mail, Service

mail = Toolset("mail")


@mail.tool
def search(desk: Desk, query: str = "", page: PageNumber = 1) -> Result:
    """Search the mailbox; an empty query lists the newest. Operators: from: to: cc: subject: has:attachment filename:
    in:inbox|sent|drafts|archive|trash after:2026-05-01 before: newer_than:7d "a phrase" OR -word."""
    boxes: dict[str, Test[Mail]] = {
        "inbox": lambda m: not (m.archived or m.trashed) and any(desk.actor in reach.people for reach in m.delivered),
        "sent": lambda m: m.author == desk.actor and not m.draft,
        "drafts": lambda m: m.draft,
        "draft": lambda m: m.draft,
        "archive": lambda m: m.archived,
        "trash": lambda m: m.trashed,
        "anywhere": lambda m: True,
    }
    operators: dict[str, Operator[Mail]] = {
        "to": by_people(desk, lambda m: m.to + m.cc + (m.bcc if m.author == desk.actor else ())),
        "cc": by_people(desk, lambda m: m.cc),
        "subject": by_text(lambda m: [m.title]),
        "filename": by_text(lambda m: [each.name for each in m.attachments]),
        "in": by_choice("in", boxes),
    }

    def line(message: Mail) -> Result:
        return {
            "id": message.id,
            "date": desk.when(message.at),
            "from": desk.who(message.author),
            "to": [desk.world.name_of(party) for party in message.to[:3]] + ["…"] * (len(message.to) > 3),
            "subject": message.title,
            "attachments": [each.name for each in message.attachments],
            "draft": message.draft,
            "trashed": message.trashed,
        }

    with_trash = "in:trash" in query.lower() or "in:anywhere" in query.lower()
    return searched(
        desk, desk.visible_by_id(Mail), query, page, line, operators, keep=lambda m: with_trash or not m.trashed
    )


@mail.tool
def read(desk: Desk, message_id: str, page: PageNumber = 1) -> Result:
    """Read a message with the rest of its thread, oldest first."""
    opened = desk.open(Mail, message_id)
    thread = [m for m in desk.visible(Mail) if m.thread == opened.thread and (m is opened or not m.trashed)]
    shown = {message.id for message in thread}

    def full(message: Mail) -> Result:
        return {
            "id": message.id,
            "date": desk.when(message.at),
            "from": desk.who(message.author),
            "to": desk.whom(message.to),
            "cc": desk.whom(message.cc),
            "bcc": desk.whom(message.bcc) if message.author == desk.actor else [],
            "subject": message.title,
            "body": message.text,
            "attachments": listed(message),
            "draft": message.draft,
            "quotes": [quote.source for quote in message.quoted if quote.source in shown],
            "quoted_history": [
                {"from": desk.who(quote.sender), "date": desk.when(quote.at), "body": quote.text}
                for quote in message.quoted
                if quote.source not in shown
            ],
        }

    thread.sort(key=lambda message: (message.at, message.id))
    return paged(thread, full, page, name="messages", most=EVERYTHING, seen=desk.note_read)


mail.tool(read_attachment)


@mail.tool
def send(
    desk: Desk,
    to: People,
    subject: str,
    body: str,
    cc: People | None = None,
    bcc: People | None = None,
    attachments: Files | None = None,
    draft: bool = False,
) -> Result:
    """Send a new message. With `draft`, save it instead."""
    people = {"to": desk.parties(to), "cc": desk.parties(cc), "bcc": desk.parties(bcc)}
    return _post(desk, compose(desk, subject, body, attachments=attach(desk, attachments), **people), draft)


@mail.tool
def reply(
    desk: Desk,
    message_id: str,
    body: str,
    reply_all: bool = False,
    cc: People | None = None,
    bcc: People | None = None,
    attachments: Files | None = None,
    quote: bool = True,
    draft: bool = False,
) -> Result:
    """Reply to a message's sender, or to everyone on it. `cc` and `bcc` add people. The thread so far is quoted below
    the body unless `quote` is false. With `draft`, save it instead."""
    original = desk.open(Mail, message_id)
    if original.draft:
        raise ToolError(f"{original.id} is a draft. Update it, or send it.")
    to, others = original.reply_all_from(desk.actor)
    copied = tuple(dict.fromkeys((*(others if reply_all else ()), *desk.parties(cc))))
    message = compose(desk, original.subject_as("Re"), body, to=to, cc=copied, bcc=desk.parties(bcc))
    message = message.but(thread=original.thread, answers=original.id, attachments=attach(desk, attachments))
    return _post(desk, message.but(quoted=original.as_history() if quote else ()), draft)


@mail.tool
def forward(
    desk: Desk,
    message_id: str,
    to: People,
    body: str = "",
    cc: People | None = None,
    bcc: People | None = None,
    keep_attachments: bool = True,
    draft: bool = False,
) -> Result:
    """Forward a message, with the history that it quotes and its attachments. With `draft`, save it instead."""
    original = desk.open(Mail, message_id)
    people = {"to": desk.parties(to), "cc": desk.parties(cc), "bcc": desk.parties(bcc)}
    message = compose(desk, original.subject_as("Fwd"), body, quoted=original.as_history(), **people)
    carried = original.attachments if keep_attachments else ()
    return _post(desk, message.but(thread=original.thread, answers=original.id, attachments=carried), draft)


@mail.tool
def update_draft(
    desk: Desk,
    draft_id: str,
    to: People | None = None,
    cc: People | None = None,
    bcc: People | None = None,
    subject: str | None = None,
    body: str | None = None,
    attachments: Files | None = None,
) -> Result:
    """Change a draft. Each field that is given replaces the old one."""
    lists = {name: desk.parties(given) for name, given in (("to", to), ("cc", cc), ("bcc", bcc)) if given is not None}
    changes: dict[str, Any] = {name: new for name, new in (("title", subject), ("text", body)) if new is not None}
    if attachments is not None:
        changes["attachments"] = attach(desk, attachments)
    return _post(desk, _draft(desk, draft_id).but(**lists, **changes), draft=True)


@mail.tool
def send_draft(desk: Desk, draft_id: str) -> Result:
    """Send a saved draft."""
    return _post(desk, _draft(desk, draft_id), draft=False)


@mail.tool
def recall(desk: Desk, message_id: str) -> Result:
    """Withdraw a message that you sent from colleagues' mailboxes. It stays with recipients outside the company."""
    message = desk.open(Mail, message_id)
    if message.author != desk.actor or message.draft:
        raise ToolError("Only a message that you sent can be recalled.")
    outside = {person for reach in message.delivered for person in reach.people if desk.world.is_outside(person)}
    desk.save(message.but(delivered=only(message.delivered, outside)))
    return {"id": message.id, "status": "recalled", "not_recalled_from": desk.whom(sorted(outside))}


@mail.tool
def move(desk: Desk, message_ids: Ids, to: Literal["inbox", "archive", "trash"]) -> Result:
    """Archive messages, move them to the trash, or bring them back."""
    for message_id in message_ids:
        desk.save(desk.open(Mail, message_id).but(archived=to == "archive", trashed=to == "trash"))
    return {"moved": len(message_ids), "to": to}


@mail.tool
def purge(desk: Desk, message_ids: Ids) -> Result:
    """Delete messages or drafts from this mailbox for ever."""
    for message in [desk.open(Mail, message_id) for message_id in message_ids]:
        desk.remove(message)
    return {"deleted": len(message_ids)}


def compose(desk: Desk, subject: str, body: str, **fields: Any) -> Mail:
    message = desk.new(Mail, Service.MAIL, title=subject, text=body, thread="", **fields)
    return message.but(thread=message.id)


def deliver(desk: Desk, message: Mail) -> Mail:
    message = message.but(draft=False, trashed=False, at=desk.time)
    return desk.save(message.but(delivered=delivery(desk.world, message)))


def _post(desk: Desk, message: Mail, draft: bool) -> Result:
    if not (draft or message.to or message.cc or message.bcc):
        raise ToolError("The message has no recipient.")
    message = desk.save(message.but(draft=True, at=desk.time)) if draft else deliver(desk, message)
    return {
        "id": message.id,
        "status": "draft saved" if draft else "sent",
        **{name: desk.whom(getattr(message, name)) for name in ("to", "cc", "bcc")},
        "attachments": [each.name for each in message.attachments],
    }


def _draft(desk: Desk, draft_id: str) -> Mail:
    message = desk.open(Mail, draft_id)
    if not message.draft:
        raise ToolError(f"{draft_id} is not a draft.")
    return message
