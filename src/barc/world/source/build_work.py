"""Events, tickets, pages and comments, from their entries."""

from datetime import datetime, timedelta
from typing import Any

from barc.errors import suggestion
from barc.world.records import Comment, Event, Page, Project, Service, Ticket
from barc.world.recurrence import repetitions
from barc.world.source.build_files import attachments
from barc.world.source.draft import Draft
from barc.world.source.entries import CommentEntry, Discussed, Entry, EventEntry, Note, PageEntry, TicketEntry

COMMENTED = {"ticket": Service.TICKETS, "page": Service.WIKI, "row": Service.TABLES}


def build_event(draft: Draft, entry: EventEntry) -> None:
    event_id = draft.id_for(entry, "event", f"event/{entry.start}/{entry.by}")
    start, all_day = draft.time(entry.start), not isinstance(entry.start, datetime)
    if all_day:
        end = draft.time((entry.end or entry.start) + timedelta(days=1))
    else:
        end = draft.time(entry.end) if entry.end else start + timedelta(minutes=entry.minutes)
    if end <= start:
        draft.fault(entry.place("end"), "the event ends before it starts")
    try:
        if entry.repeats:
            repetitions(entry.repeats, start)
    except ValueError as error:
        draft.fault(entry.place("repeats"), str(error))
    organiser = draft.party(entry.by, entry.place("by"))
    calendar = f"calendar:{entry.calendar or organiser}"
    from_outside = not entry.calendar and calendar not in draft.keys
    event = Event(
        id=event_id,
        service=Service.CALENDAR,
        at=draft.time(entry.at) if entry.at else min(start, draft.now),
        author=organiser,
        parent=None if from_outside else draft.resolve(calendar, entry.place("calendar"), "calendar"),
        title=entry.event,
        text=draft.prose(entry.description, entry.place("description")),
        attachments=attachments(draft, entry.attachments, event_id, entry.place("attachments")),
        start=start,
        end=end,
        time_zone=draft.organisation.time_zone,
        all_day=all_day,
        attendees=draft.all_parties(entry.attendees, entry.place("attendees")),
        responses=dict.fromkeys(draft.all_parties(entry.declined, entry.place("declined")), "declined"),
        location=entry.location,
        private=entry.private,
        repeats=entry.repeats,
        skip=entry.skip,
        trashed=entry.cancelled,
    )
    draft.add(event, entry, prose=bool(entry.description and not entry.repeats))


def build_ticket(draft: Draft, entry: TicketEntry) -> None:
    project_id = draft.resolve(f"project:{entry.ticket.rpartition('-')[0]}", entry.place(), "project")
    project = draft.find(Project, project_id)
    if project is None:
        return
    if entry.status and entry.status not in project.statuses:
        cause = f"'{entry.status}' is not a status of {project.id}: {', '.join(project.statuses)}."
        draft.fault(entry.place("status"), cause + suggestion(entry.status, project.statuses))
    ticket = Ticket(
        service=Service.TICKETS,
        parent=project.id,
        title=entry.title,
        text=draft.prose(entry.description, entry.place("description")),
        status=entry.status or project.statuses[0],
        assignee=draft.party(entry.assignee, entry.place("assignee")) if entry.assignee else "",
        priority=entry.priority,
        customers=draft.all_parties(entry.customers, entry.place("customers")),
        due=entry.due,
        **_discussed(draft, entry, entry.ticket, Service.TICKETS),
    )
    draft.add(ticket, entry, prose=bool(entry.description))


def build_page(draft: Draft, entry: PageEntry) -> None:
    page = Page(
        service=Service.WIKI,
        parent=draft.resolve(f"space:{entry.space}", entry.place("space"), "space"),
        title=entry.page,
        text=draft.prose(entry.text, entry.place("text")),
        **_discussed(draft, entry, draft.id_for(entry, "page", f"{entry.space}/{entry.page}"), Service.WIKI),
    )
    draft.add(page, entry)


def build_comment(draft: Draft, entry: CommentEntry) -> None:
    if parent := draft.resolve(entry.comment_on, entry.place(), *COMMENTED):
        _comment(draft, entry, entry, parent, COMMENTED[draft.kinds[parent]])


def _discussed(draft: Draft, entry: Discussed, record_id: str, service: Service) -> dict[str, Any]:
    """Builds the comments, and gives the fields that tickets and pages share."""
    for note in entry.comments:
        _comment(draft, note, entry, record_id, service)
    only = draft.all_parties(entry.restricted_to, entry.place("restricted_to"))
    return {
        "id": record_id,
        "at": draft.time(entry.at),
        "author": draft.party(entry.by, entry.place("by")),
        "labels": entry.labels,
        "watchers": draft.all_parties(entry.watchers, entry.place("watchers")),
        "attachments": attachments(draft, entry.attachments, record_id, entry.place("attachments")),
        "viewers": only,
        "restricted": bool(only),
    }


def _comment(draft: Draft, entry: Note, within: Entry, parent: str, service: Service) -> None:
    comment_id = draft.id_for(entry, "comment", f"{parent}/{entry.at}/{entry.by}")
    author = draft.party(entry.by, entry.place("by"))
    ticket = within if isinstance(within, TicketEntry) else draft.find(Ticket, parent)
    # A customer cannot write an internal comment.
    by_customer = bool(ticket and draft.is_outside(author) and author in draft.people_among(ticket.customers))
    comment = Comment(
        id=comment_id,
        service=service,
        at=draft.time(entry.at),
        author=author,
        parent=parent,
        text=draft.prose(entry.text, entry.place("text")),
        attachments=attachments(draft, entry.attachments, comment_id, entry.place("attachments")),
        customer_visible=entry.customer_visible or by_customer,
    )
    draft.add(comment, entry, within)
