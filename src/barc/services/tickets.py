"""Issue trackers and service desks."""

from typing import Any

from barc.services.desk import Desk
from barc.services.discussions import add_comment, delete_comment, with_comments
from barc.services.documents import attach, read_attachment
from barc.services.searching import by_name, by_people, by_text, searched
from barc.services.tool import Files, Ids, PageNumber, People, Result, Several, ToolError, Toolset
from barc.world.access import insiders
from barc.world.query import Operator, Test
from barc.world.records import Project, Service, Ticket

PAGE_LENGTH = 20

tickets = Toolset("tickets")


@tickets.tool
def list_projects(desk: Desk) -> Result:
    """List the projects, with their statuses and who can see them."""
    projects = sorted(desk.visible(Project), key=lambda project: project.id)
    for project in projects:
        desk.note_read(project)
    return {
        "projects": [
            {"key": p.id, "name": p.title, "about": p.text, "statuses": p.statuses}
            | {"visible_to": desk.whom(dict.fromkeys(p.editors + p.viewers))}
            for p in projects
        ]
    }


@tickets.tool
def search(desk: Desk, query: str = "", page: PageNumber = 1) -> Result:
    """Search tickets and their comments. Operators: project: status: assignee: reporter: customer: label: priority:
    after:2026-05-01 before: "a phrase" OR -word."""
    keys = {project.title.casefold(): project.id for project in desk.visible(Project)}
    by_key: Operator[Ticket] = by_name(lambda ticket: ticket.parent or "", keys.values())

    def in_project(value: str) -> Test[Ticket]:
        return by_key(keys.get(value.casefold(), value))

    operators: dict[str, Operator[Ticket]] = {
        "project": in_project,
        "in": in_project,
        "status": lambda value: lambda ticket: _plain(ticket.status) == _plain(value),
        "assignee": by_people(desk, lambda ticket: [ticket.assignee]),
        "reporter": by_people(desk, lambda ticket: [ticket.author]),
        "customer": by_people(desk, lambda ticket: ticket.customers),
        "label": by_text(lambda ticket: ticket.labels),
        "priority": by_text(lambda ticket: [ticket.priority]),
    }
    return searched(desk, desk.visible(Ticket), query, page, lambda t: _line(desk, t), operators, most=PAGE_LENGTH)


@tickets.tool
def read(desk: Desk, ticket_id: str, page: PageNumber = 1) -> Result:
    """Read a ticket with its comments."""
    ticket = desk.open(Ticket, ticket_id)
    details = {
        "reporter": desk.who(ticket.author),
        "customers": desk.whom(ticket.customers),
        "watchers": desk.whom(ticket.watchers),
        "due": str(ticket.due or ""),
        "description": ticket.text,
    }
    return with_comments(desk, ticket, _line(desk, ticket) | details, page)


tickets.tool(read_attachment)


@tickets.tool
def create(
    desk: Desk,
    project: str,
    title: str,
    description: str = "",
    assignee: str = "",
    priority: str = "",
    labels: Several[str] | None = None,
    watchers: People | None = None,
    customers: People | None = None,
    restricted_to: People | None = None,
    due: str = "",
    attachments: Files | None = None,
) -> Result:
    """Create a ticket. `customers` see it and its customer-visible comments. `restricted_to` hides it from the rest of
    the project. Its assignee and watchers always see it."""
    home = desk.named(Project, project)
    if not title.strip():
        raise ToolError("A ticket needs a title.")
    ticket = desk.new(
        Ticket,
        Service.TICKETS,
        id=desk.next_number(home, f"{home.id}-"),
        parent=home.id,
        title=title,
        text=description,
        status=home.statuses[0],
        assignee=desk.party(assignee) if assignee else "",
        priority=priority,
        labels=tuple(labels or ()),
        watchers=desk.parties(watchers),
        customers=desk.parties(customers),
        viewers=desk.parties(restricted_to),
        restricted=bool(restricted_to),
        due=desk.day(due) if due else None,
        attachments=attach(desk, attachments),
    )
    return _line(desk, desk.save(ticket))


@tickets.tool
def comment(
    desk: Desk, ticket_id: str, text: str, customer_visible: bool = False, attachments: Files | None = None
) -> Result:
    """Add an internal comment, or with `customer_visible` a reply that the ticket's customers get too."""
    ticket = desk.open(Ticket, ticket_id)
    customer_visible |= desk.actor not in insiders(desk.world, ticket)  # a customer cannot write an internal comment
    made = add_comment(desk, ticket, text, attachments, customer_visible)
    return made | {"visibility": "customer-visible" if customer_visible else "internal"}


tickets.tool(delete_comment)


@tickets.tool
def update(
    desk: Desk,
    ticket_ids: Ids,
    status: str | None = None,
    assignee: str | None = None,
    priority: str | None = None,
    title: str | None = None,
    description: str | None = None,
    due: str | None = None,
    add_labels: Several[str] | None = None,
    remove_labels: Several[str] | None = None,
    add_watchers: People | None = None,
    remove_watchers: People | None = None,
    add_customers: People | None = None,
    remove_customers: People | None = None,
) -> Result:
    """Make the same change to one ticket or many."""
    given = {"priority": priority, "title": title, "text": description}
    changes: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    if assignee is not None:
        changes["assignee"] = desk.party(assignee) if assignee else ""
    if due is not None:
        changes["due"] = desk.day(due) if due else None
    for ticket_id in ticket_ids:
        ticket = desk.editable(desk.open(Ticket, ticket_id))
        labels = dict.fromkeys((*ticket.labels, *(add_labels or ())))
        changed = ticket.but(
            status=ticket.status if status is None else _status(desk, ticket, status),
            labels=tuple(label for label in labels if label not in (remove_labels or ())),
            watchers=desk.amended(ticket.watchers, add_watchers, remove_watchers),
            customers=desk.amended(ticket.customers, add_customers, remove_customers),
        )
        desk.save(changed.but(**changes))
    return {"updated": ticket_ids}


@tickets.tool
def delete(desk: Desk, ticket_ids: Ids) -> Result:
    """Delete tickets for ever, with their comments."""
    for ticket in [desk.editable(desk.open(Ticket, ticket_id)) for ticket_id in ticket_ids]:
        desk.remove(ticket)
    return {"deleted": ticket_ids}


def _plain(status: str) -> str:
    return "".join(filter(str.isalnum, status.casefold()))


def _status(desk: Desk, ticket: Ticket, wanted: str) -> str:
    project = desk.world.find(Project, ticket.parent)
    statuses = project.statuses if project else ()
    for status in statuses:
        if _plain(status) == _plain(wanted):
            return status
    raise ToolError(f"'{wanted}' is not a status of {ticket.parent}: {', '.join(statuses)}.")


def _line(desk: Desk, ticket: Ticket) -> Result:
    return {
        "id": ticket.id,
        "title": ticket.title,
        "status": ticket.status,
        "priority": ticket.priority,
        "assignee": desk.world.name_of(ticket.assignee),
        "labels": ticket.labels,
        "created": desk.when(ticket.at),
    }
