"""Colleagues, groups and outside contacts."""

from barc.services.desk import Desk
from barc.services.paging import EVERYTHING, paged
from barc.services.searching import by_choice, by_people, by_text, searched
from barc.services.tool import PageNumber, People, Result, ToolError, Toolset
from barc.world.access import calendar_of
from barc.world.query import Operator
from barc.world.records import Calendar, Group, Person

PAGE_LENGTH = 25

directory = Toolset("directory")


@directory.tool
def search(desk: Desk, query: str, page: PageNumber = 1) -> Result:
    """Find colleagues, outside contacts and groups by name, role, team or company. Operators: team: manager: company:
    is:group|person|outside."""
    kinds = {"group": lambda e: e.kind == "group", "person": lambda e: e.kind == "person"}
    operators: dict[str, Operator[Person | Group]] = {
        "team": by_people(desk, lambda entry: [getattr(entry, "team", "")]),
        "manager": by_people(desk, lambda entry: [getattr(entry, "manager", "")]),
        "company": by_text(lambda entry: [getattr(entry, "company", "")]),
        "is": by_choice("is", kinds | {"outside": lambda entry: bool(getattr(entry, "company", ""))}),
    }
    entries = desk.directory()
    return searched(
        desk, entries, query, page, lambda entry: _line(desk, entry), operators, snippets=False, most=PAGE_LENGTH
    )


@directory.tool
def read(desk: Desk, address: str, page: PageNumber = 1) -> Result:
    """Show a person's full entry, or a group with its members."""
    world, entry = desk.world, desk.world.get(desk.party(address))
    if not isinstance(entry, Person | Group):
        raise ToolError(f"'{address}' is not in the directory.")
    desk.note_read(entry)
    if isinstance(entry, Group):
        inside = [each for each in map(world.get, desk.spelt_out(entry.members)) if isinstance(each, Person | Group)]
        lines = [{k: v for k, v in _line(desk, each).items() if k != "team"} for each in inside]
        lines += [{"email": member, "outside": world.is_outside(member)} for member in entry.members if "@" in member]
        lines.sort(key=lambda line: line.get("name", ""))
        return paged(lines, dict, page, name="people", head=_line(desk, entry), most=EVERYTHING)
    calendar = world.find(Calendar, calendar_of(entry.id))
    return _line(desk, entry) | {
        "manager": desk.who(entry.manager) if entry.manager else "",
        "reports": sorted(each.title for each in world.every(Person) if each.manager == entry.id),
        "groups": sorted(
            each.email for each in world.every(Group) if each.email and entry.id in world.people_in(each.id)
        ),
        "also_known_as": entry.aliases,
        "profile": entry.text,
        "location": entry.location,
        "phone": entry.phone,
        "language": entry.language,
        "time_zone": entry.time_zone,
        "joined": str(entry.joined) if entry.joined and entry.joined <= desk.today else "",
        "mail_forwarded_to": desk.whom(entry.forwards_to),
        "calendar_delegates": desk.whom(calendar.editors if calendar else ()),
    }


@directory.tool
def update_group(desk: Desk, group: str, add: People | None = None, remove: People | None = None) -> Result:
    """Add people to a group that you belong to, or remove them. Members get its mail and all that is shared with it."""
    if not (found := desk.world.find(Group, desk.party(group))):
        raise ToolError(f"'{group}' is not a group.")
    members = desk.amended(desk.editable(found).members, add, remove)
    return _line(desk, desk.save(found.but(members=members)))


def _line(desk: Desk, entry: Person | Group) -> Result:
    line: Result = {"name": entry.title, "email": entry.email}
    if isinstance(entry, Group):
        return line | {"group": True, "about": entry.text, "members": len(desk.world.people_in(entry.id))}
    today = desk.today
    return line | {
        "role": entry.role,
        "team": desk.world.name_of(entry.team),
        "company": entry.company,
        "outside": bool(entry.company),
        # A leaving date that is still ahead is not for the directory to announce.
        "left": str(entry.left) if entry.left and entry.left < today else "",
        "starts": str(entry.joined) if entry.joined and entry.joined > today else "",
    }
