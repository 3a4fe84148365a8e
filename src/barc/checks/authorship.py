"""Whether each record's author was there to write it."""

from collections.abc import Iterator

from barc.checks.each_record import record_problems
from barc.checks.naming import named
from barc.world.access import can_read
from barc.world.records import Channel, Comment, Container, Message, Person, Record
from barc.world.source.build import Built
from barc.world.source.problems import Problem
from barc.world.view import View


def authorship_problems(built: Built) -> Iterator[Problem]:
    return record_problems(built, _causes)


def _causes(world: View, record: Record) -> Iterator[str]:
    author = world.find(Person, record.author)
    if author and not isinstance(record, Container):
        cause = _absence(world, author, record) or _shut_out(world, author, record)
        if cause:
            yield cause


def has_left(world: View, party: str) -> bool:
    person = world.find(Person, party)
    return bool(person and person.left and person.left < world.now.date())


def _absence(world: View, author: Person, record: Record) -> str | None:
    day = record.at.date()
    if author.joined and day < author.joined:
        when, key = f"before joining on {author.joined}", "joined"
    elif author.left and day > author.left:
        when, key = f"after leaving on {author.left}", "left"
    else:
        return None
    return f"{author.id} writes {named(world, record)} on {day}, {when}. Change its `at`, its author, or `{key}`."


def _shut_out(world: View, author: Person, record: Record) -> str | None:
    parent = world.get(record.parent) if record.parent else None
    # The ledger says what people can read today, which tells nothing of those who have left.
    if parent is None or not isinstance(record, Message | Comment) or has_left(world, author.id):
        return None
    if can_read(world, author.id, record):
        return None
    if isinstance(parent, Channel):
        where = f"#{parent.title}" if parent.title else f"the conversation of {', '.join(parent.members)}"
        return f"{author.id} writes in {where}, but cannot read it. Make them a member, or change `by`."
    if can_read(world, author.id, parent):
        return f"{author.id} cannot read their own comment on {named(world, parent)}. Add `customer_visible: true`."
    return f"{author.id} comments on {named(world, parent)}, but cannot read it. Give them access, or change `by`."
