"""Calendars, invitations and recurring events."""

from datetime import datetime, timedelta
from itertools import islice
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import Field

from barc.services.desk import Desk, is_day
from barc.services.documents import attach, listed, read_attachment, reattached
from barc.services.mail import compose, deliver
from barc.services.paging import paged
from barc.services.searching import by_people, by_time, searched
from barc.services.tool import Files, Ids, PageNumber, People, Result, ToolError, Toolset
from barc.world.access import calendar_of, can_edit
from barc.world.query import Operator
from barc.world.records import Calendar, Event, Service
from barc.world.recurrence import end_of, fixed, repetitions, starts

calendar = Toolset("calendar")
Time = Annotated[str, Field(description="Such as 2026-05-12T14:30, in your time zone unless it has an offset")]
Which = Annotated[str, Field(description="A shared calendar's name or id, or a colleague's address. Default: your own")]
Visibility = Annotated[
    Literal["default", "private"],
    Field(
        description="default: as the calendars that it is on are shared. private: others see only that the time is busy"
    ),
]
MAX_DAYS = 370
MAX_LINE = 1000  # characters of what a list shows for each occurrence
MAX_OCCURRENCES = 10_000
PAGE_LENGTH = 40


@calendar.tool
def list_calendars(desk: Desk) -> Result:
    """List your calendar and the shared ones, with who can see their events."""
    found = [each for each in desk.visible(Calendar) if not each.author or can_edit(desk.world, desk.actor, each)]
    for each in found:
        desk.note_read(each)
    return {"calendars": [_calendar_line(desk, each) for each in sorted(found, key=lambda c: (not c.author, c.title))]}


@calendar.tool
def list_events(desk: Desk, start: str = "", end: str = "", calendar: Which = "", page: PageNumber = 1) -> Result:
    """List a calendar's events from `start` (default: today) to `end` (default: a week on; a date alone includes that
    day). An event that you may not see shows as busy."""
    found = _calendar(desk, calendar)

    def line(pair: tuple[datetime, Event]) -> Result:
        return (
            _line(desk, pair[1], pair[0]) if desk.can_read(pair[1]) else _span(desk, pair[1], pair[0]) | {"busy": True}
        )

    def seen(pair: tuple[datetime, Event]) -> None:
        if desk.can_read(pair[1]):
            desk.note_read(pair[1], full=False)

    events = _occurrences(desk, found, *_period(desk, start, end))
    return paged(events, line, page, head={"calendar": found.title}, most=PAGE_LENGTH, seen=seen)


@calendar.tool
def free_busy(desk: Desk, people: People, start: str, end: str, page: PageNumber = 1) -> Result:
    """Show when colleagues are busy between two times or dates."""
    period = _period(desk, start, end)

    def line(person: str) -> Result:
        if not (own := desk.world.find(Calendar, calendar_of(person))):
            return {"person": desk.who(person), "busy": "unknown: outside the company"}
        spans = (_span(desk, event, at) for at, event in _occurrences(desk, own, *period))
        return {"person": desk.who(person), "busy": [f"{s['start']} to {s['end']}" for s in spans] or "never"}

    return paged(sorted(desk.world.people_among(desk.parties(people))), line, page)


@calendar.tool
def search(desk: Desk, query: str, page: PageNumber = 1) -> Result:
    """Search all events that you can see. Operators: title: from:ORGANISER with:GUEST after:2026-05-01 before: OR."""
    operators: dict[str, Operator[Event]] = {"with": by_people(desk, lambda e: (e.author, *e.attendees))}

    def held_at(event: Event) -> datetime:
        return max(event.start, desk.time) if event.repeats else event.start

    operators |= by_time(desk, held_at)
    events = [event for event in desk.visible(Event) if not event.trashed]
    return searched(desk, events, query, page, lambda event: _line(desk, event), operators)


@calendar.tool
def read_event(desk: Desk, event_id: str, page: PageNumber = 1) -> Result:
    """Read an event in full."""
    event, start = _open(desk, event_id)
    desk.note_read(event)
    home = desk.world.find(Calendar, event.parent)
    details = {
        "calendar": home.title if home else "",
        "guests": desk.whom(event.attendees),
        "responses": {desk.world.name_of(person): answer for person, answer in event.responses.items()},
        "description": event.text,
        "attachments": listed(event),
        "except_on": [day.isoformat() for day in event.skip],
        "cancelled": event.trashed,
    }
    return paged([_line(desk, event, start) | details], dict, page, name="event")


calendar.tool(read_attachment)


@calendar.tool
def create_event(
    desk: Desk,
    title: str,
    start: Time,
    end: Time,
    attendees: People | None = None,
    description: str = "",
    location: str = "",
    visibility: Visibility = "default",
    calendar: Which = "",
    repeats: Annotated[str, Field(description="An RRULE, such as FREQ=WEEKLY;BYDAY=MO;COUNT=6")] = "",
    time_zone: Annotated[str, Field(description="Such as Europe/London. Default: yours")] = "",
    attachments: Files | None = None,
) -> Result:
    """Create an event and invite the attendees. Dates without times make it all-day, `end` being its last day."""
    try:
        zone = ZoneInfo(time_zone) if time_zone else desk.zone
    except (KeyError, ValueError, OSError):
        raise ToolError(f"'{time_zone}' is not a time zone such as Europe/London.") from None
    event = desk.new(
        Event,
        Service.CALENDAR,
        parent=desk.editable(_calendar(desk, calendar)).id,
        title=title,
        text=description,
        start=desk.moment(start, zone),
        end=desk.end_of(end, zone),
        time_zone=zone.key,
        all_day=is_day(start) and is_day(end),
        attendees=desk.parties(attendees),
        location=location,
        private=visibility == "private",
        repeats=repeats,
        attachments=attach(desk, attachments),
    )
    return _saved(desk, event)


@calendar.tool
def update_event(
    desk: Desk,
    event_id: str,
    title: str | None = None,
    start: Time | None = None,
    end: Time | None = None,
    add_attendees: People | None = None,
    remove_attendees: People | None = None,
    description: str | None = None,
    location: str | None = None,
    visibility: Visibility | None = None,
    repeats: str | None = None,
    add_attachments: Files | None = None,
    remove_attachments: Ids | None = None,
) -> Result:
    """Change an event, and notify its guests. An id that ends in @DATE changes that occurrence only; without it, the
    whole series. A new start keeps the length unless `end` is given."""
    event, occurrence = _open(desk, event_id)
    desk.editable(event)
    attachments = reattached(desk, event, add_attachments, remove_attachments)
    if occurrence:
        desk.save(event.but(skip=(*event.skip, occurrence.date())))
        times = {"start": occurrence, "end": fixed(end_of(event, occurrence)), "repeats": "", "skip": ()}
        event = event.but(id=desk.new_id(Event), copy_of=event.copy_of or event.id, **times)
    given = {"title": title, "text": description, "location": location, "repeats": repeats}
    changes: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    changes |= _rescheduled(desk, event, start, end)
    if visibility:
        changes["private"] = visibility == "private"
    changes["attendees"] = desk.amended(event.attendees, add_attendees, remove_attendees)
    return _saved(desk, event.but(attachments=attachments, **changes))


@calendar.tool
def cancel_event(desk: Desk, event_id: str, message: str = "") -> Result:
    """Cancel an event, with an optional message to its guests. An id that ends in @DATE cancels that occurrence only;
    without it, the whole series."""
    event, occurrence = _open(desk, event_id)
    if desk.editable(event).trashed:
        raise ToolError(f"{event.title} is already cancelled.")
    desk.save(event.but(skip=(*event.skip, occurrence.date())) if occurrence else event.but(trashed=True))
    if message and event.attendees:
        deliver(desk, compose(desk, f"Cancelled: {event.title}", message, to=event.attendees))
    return {"id": event_id, "status": "cancelled"}


@calendar.tool
def respond(
    desk: Desk, event_id: str, response: Literal["accepted", "declined", "tentative"], message: str = ""
) -> Result:
    """Answer an invitation, with an optional message to the organiser. This covers a whole series."""
    event, _ = _open(desk, event_id)
    if desk.actor not in desk.world.people_among(event.attendees):
        raise ToolError("You are not invited to this event.")
    desk.save(event.but(responses=event.responses | {desk.actor: response}))
    if message:
        deliver(desk, compose(desk, f"{response.capitalize()}: {event.title}", message, to=(event.author,)))
    return {"id": event.id, "status": response}


@calendar.tool
def share(desk: Desk, add: People | None = None, remove: People | None = None, calendar: Which = "") -> Result:
    """Change who can see the details of a calendar's events, other than private ones."""
    found = desk.editable(_calendar(desk, calendar))
    return _calendar_line(desk, desk.save(found.but(viewers=desk.amended(found.viewers, add, remove))))


def _calendar(desk: Desk, reference: str) -> Calendar:
    """Anyone's personal calendar can be looked at: what may not be seen shows as busy."""
    try:
        person = desk.actor if reference in ("", "primary") else desk.party(reference)
    except ToolError:
        if "@" in reference:
            raise
        person = ""
    return desk.world.find(Calendar, calendar_of(person)) or desk.named(Calendar, reference)


def _calendar_line(desk: Desk, found: Calendar) -> Result:
    return {
        "id": desk.world.address_of(found.author) if found.author else found.id,
        "name": found.title,
        "about": found.text,
        "details_visible_to": desk.whom(found.viewers) or "nobody else",
        "editors": desk.whom(found.editors),
    }


def _rescheduled(desk: Desk, event: Event, start: str | None, end: str | None) -> dict[str, Any]:
    """A date alone keeps the time of day of an event that has one, unless both ends are dates."""
    if not (start or end):
        return {}
    zone = ZoneInfo(event.time_zone)
    all_day = all(map(is_day, filter(None, (start, end)))) and (event.all_day or bool(start and end))

    def moved(text: str, was: datetime) -> datetime:
        if not is_day(text):
            return desk.moment(text)
        return fixed(datetime.combine(desk.day(text), was.astimezone(desk.zone).timetz()))

    if all_day:
        begins = desk.moment(start, zone) if start else event.start
        ends = desk.end_of(end, zone) if end else fixed(end_of(event, begins))
    else:
        begins = moved(start, event.start) if start else event.start
        ends = moved(end, event.end) if end else begins + (event.end - event.start)
    return {"start": begins, "end": ends, "all_day": all_day}


def _period(desk: Desk, start: str, end: str) -> tuple[datetime, datetime]:
    since = desk.moment(start or str(desk.today))
    until = desk.end_of(end) if end else fixed(since.astimezone(desk.zone) + timedelta(days=7))
    if not timedelta() < until - since <= timedelta(days=MAX_DAYS):
        raise ToolError("`end` must come after `start`, by a year at most.")
    return since, until


def _occurrences(desk: Desk, shown: Calendar, since: datetime, until: datetime) -> list[tuple[datetime, Event]]:
    def is_on(event: Event) -> bool:
        invited = shown.author in desk.world.people_among(event.attendees)
        return event.parent == shown.id or (invited and event.responses.get(shown.author) != "declined")

    events = (event for event in desk.world.every(Event) if not event.trashed and is_on(event))
    found = list(islice(((at, e) for e in events for at in starts(e, since, until)), MAX_OCCURRENCES + 1))
    if len(found) > MAX_OCCURRENCES:
        raise ToolError(f"That period has over {MAX_OCCURRENCES:,} events. Ask for a shorter one.")
    return sorted(found, key=lambda pair: (pair[0], pair[1].id))


def _open(desk: Desk, reference: str) -> tuple[Event, datetime | None]:
    """The event, and the start of the one occurrence that the id names."""
    event_id, _, day = reference.partition("@")
    event = desk.open(Event, event_id)
    if not (day and event.repeats):
        return event, None
    midnight = desk.moment(day, ZoneInfo(event.time_zone))
    for start in starts(event, midnight, midnight + timedelta(days=2)):
        if start.date() == midnight.date():
            return event, fixed(start)
    raise ToolError(f"This series has no occurrence on {day}.")


def _span(desk: Desk, event: Event, start: datetime) -> Result:
    end = end_of(event, start)
    if event.all_day:
        return {"day": f"{start:%a}", "start": str(start.date()), "end": str((end - timedelta(hours=12)).date())}
    return {"day": f"{start.astimezone(desk.zone):%a}", "start": desk.when(start), "end": desk.when(end)}


def _line(desk: Desk, event: Event, start: datetime | None = None) -> Result:
    return {
        "id": f"{event.id}@{start.date()}" if start and event.repeats else event.id,
        "title": event.title,
        **_span(desk, event, start or event.start),
        "organiser": desk.world.name_of(event.author),
        "location": event.location,
        "repeats": event.repeats,
        "private": event.private,
    }


def _saved(desk: Desk, event: Event) -> Result:
    if event.end <= event.start:
        raise ToolError("The event must end after it starts.")
    if max(map(len, (event.title, event.location, event.repeats))) > MAX_LINE:
        raise ToolError(f"A title, a location and a rule each have {MAX_LINE:,} characters at most.")
    if event.repeats and event.end - event.start > timedelta(days=MAX_DAYS):
        raise ToolError("`end` is when the first occurrence ends. Put the end of the series in the rule, as UNTIL.")
    try:
        if event.repeats:
            repetitions(event.repeats, event.start.astimezone(ZoneInfo(event.time_zone)))
    except ValueError as error:
        raise ToolError(f"{error}.") from None
    return _line(desk, desk.save(event)) | {"guests": desk.whom(event.attendees), "status": "saved"}
