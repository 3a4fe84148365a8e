"""Channels, threads and direct conversations."""

import re
from collections import Counter
from typing import Annotated

from pydantic import Field

from barc.services.desk import ADDRESS, Desk
from barc.services.documents import attach, listed, read_attachment
from barc.services.paging import EVERYTHING, paged
from barc.services.searching import by_name, by_people, searched
from barc.services.tool import Files, PageNumber, People, Result, ToolError, Toolset
from barc.world.query import Operator
from barc.world.records import Channel, Group, Message, Service
from barc.world.view import View

chat = Toolset("chat")
Where = Annotated[
    str, Field(description="A #channel or its id; or, for a direct conversation, email addresses separated by commas")
]
CHANNEL_PAGE = 30
THREAD_PAGE = 100
SHOWN_IN_SEARCH = 500


@chat.tool
def list_channels(desk: Desk, page: PageNumber = 1) -> Result:
    """List the channels that you can read, and your direct conversations."""
    channels = sorted(desk.visible(Channel), key=lambda channel: (not channel.title, _name(desk, channel)))
    return paged(channels, lambda each: _line(desk, each), page, most=EVERYTHING, seen=desk.note_read)


@chat.tool
def members(desk: Desk, channel: Where, page: PageNumber = 1) -> Result:
    """List who is in a channel."""
    found = _channel(desk, channel)
    desk.note_read(found)
    people = sorted(desk.world.people_among(found.members), key=lambda p: (not desk.world.is_outside(p), desk.who(p)))

    def line(person: str) -> Result:
        return {"name": desk.who(person), "guest": desk.world.is_outside(person)}

    return paged(people, line, page, name="people", head=_line(desk, found), most=EVERYTHING)


@chat.tool
def read(desk: Desk, channel: Where, after: str = "", before: str = "", page: PageNumber = 1) -> Result:
    """Read a channel or a direct conversation, newest first, optionally between two dates. Replies are in threads."""
    found = _channel(desk, channel)
    desk.note_read(found)
    everything = _messages(desk, found.id)
    since, until = desk.moment(after) if after else None, desk.moment(before) if before else None
    present = {message.id for message in everything}  # replies to a deleted message stand alone
    top = [
        m
        for m in everything
        if m.thread not in present and (not since or m.at >= since) and (not until or m.at < until)
    ]

    def line(message: Message) -> Result:
        return _said(desk, message) | {"replies": sum(each.thread == message.id for each in everything) or None}

    return paged(
        top[::-1], line, page, name="messages", head=_line(desk, found), most=CHANNEL_PAGE, seen=desk.note_read
    )


@chat.tool
def read_thread(desk: Desk, message_id: str, page: PageNumber = 1) -> Result:
    """Read a message with its whole thread, oldest first."""
    opened = desk.open(Message, message_id)
    thread = [m for m in _messages(desk, opened.parent or "") if (opened.thread or opened.id) in (m.id, m.thread)]
    head = _line(desk, desk.open(Channel, opened.parent or ""))
    return paged(
        thread, lambda m: _said(desk, m), page, name="messages", head=head, most=THREAD_PAGE, seen=desk.note_read
    )


def _is_reply(world: View, message: Message) -> bool:
    return bool(message.thread)


@chat.tool
def search(desk: Desk, query: str, page: PageNumber = 1) -> Result:
    """Search all messages that you can read. Operators: in:#channel from: with:PERSON has:file after:2026-05-01 before:
    on: "a phrase" OR -word."""
    channels = {channel.id: channel for channel in desk.visible(Channel)}
    messages, replies = desk.visible_by_id(Message), desk.world.those(Message, _is_reply).values()
    answered = Counter([message.thread for message in replies if message.parent in channels])

    def home(message: Message) -> Channel:
        return channels[message.parent or ""]

    def line(message: Message) -> Result:
        text = message.text if is_whole(message) else message.text[:SHOWN_IN_SEARCH] + "…"
        thread = {"thread": message.thread, "replies": answered[message.id] or None}
        return {"channel": _name(desk, home(message))} | _said(desk, message) | {"text": text} | thread

    def is_whole(message: Message) -> bool:
        return len(message.text) <= SHOWN_IN_SEARCH

    named: Operator[Message] = by_name(lambda m: _name(desk, home(m)), (each.title for each in channels.values()))
    operators: dict[str, Operator[Message]] = {
        "in": lambda value: named(_name(desk, channels[value]) if value in channels else value),
        "with": by_people(desk, lambda m: () if home(m).title else home(m).members),
    }
    return searched(
        desk,
        messages,
        query,
        page,
        line,
        operators,
        snippets=False,
        whole=is_whole,
        keep=lambda m: m.parent in channels,
    )


chat.tool(read_attachment)


@chat.tool
def post(desk: Desk, channel: Where, text: str, thread_id: str = "", attachments: Files | None = None) -> Result:
    """Post in a channel or send a direct message. `thread_id` is the message to reply under."""
    found = _channel(desk, channel)
    if found.archived:
        raise ToolError(f"#{found.title} is archived.")
    if not text.strip() and not attachments:
        raise ToolError("The message is empty.")
    above = desk.open(Message, thread_id) if thread_id else None
    if above and above.parent != found.id:
        raise ToolError(f"{thread_id} is not in {_name(desk, found)}.")
    if desk.world.get(found.id) is None:
        desk.save(found)
    thread = (above.thread or above.id) if above else None
    files = attach(desk, attachments)
    message = desk.save(desk.new(Message, Service.CHAT, parent=found.id, text=text, thread=thread, attachments=files))
    return {"id": message.id, "status": "posted", "channel": _name(desk, found)}


@chat.tool
def edit(desk: Desk, message_id: str, text: str) -> Result:
    """Change the text of your message."""
    return {"id": desk.save(desk.editable(desk.open(Message, message_id)).but(text=text)).id, "status": "edited"}


@chat.tool
def delete(desk: Desk, message_id: str) -> Result:
    """Delete your message."""
    desk.remove(desk.editable(desk.open(Message, message_id)))
    return {"id": message_id, "status": "deleted"}


@chat.tool
def create_channel(desk: Desk, name: str, members: People, private: bool = False, topic: str = "") -> Result:
    """Create a channel. People outside the company join as guests."""
    name = name.lstrip("#").lower()
    if not re.fullmatch(r"[\w-]{1,80}", name) or any(each.title == name for each in desk.visible(Channel)):
        raise ToolError(f"'{name}' is taken, or is not made of letters, digits and hyphens.")
    people = desk.amended((desk.actor,), members, None)
    return _line(
        desk, desk.save(desk.new(Channel, Service.CHAT, title=name, text=topic, members=people, private=private))
    )


@chat.tool
def update_channel(
    desk: Desk,
    channel: str,
    invite: People | None = None,
    remove: People | None = None,
    topic: str | None = None,
    archived: bool | None = None,
) -> Result:
    """Invite people to a channel, remove them, set its topic or archive it. Members can read all its history."""
    found = desk.named(Channel, channel)
    if not found.title:
        raise ToolError("A direct conversation cannot be changed. Start a new one.")
    joins = desk.parties(invite) == (desk.actor,) and not remove and topic is None and archived is None
    desk.require(
        joins or desk.actor in desk.world.people_among(found.members), f"change #{found.title} without being in it"
    )
    found = found.but(members=desk.amended(found.members, invite, remove), text=found.text if topic is None else topic)
    return _line(desk, desk.save(found.but(archived=found.archived if archived is None else archived)))


def _channel(desk: Desk, reference: str) -> Channel:
    named = any(each.title and each.title.lower() == reference.lower().strip() for each in desk.visible(Channel))
    if named or (not ADDRESS.search(reference) and reference.strip().startswith(("#", "chan_", "https://"))):
        return desk.named(Channel, reference)
    try:
        parties = desk.parties(ADDRESS.findall(reference) or reference.removeprefix("DM with ").split(","))
    except ToolError:
        if "@" in reference or " " in reference.strip():
            raise
        return desk.named(Channel, reference)
    if "@" not in reference and any(desk.world.find(Group, party) for party in parties):
        return desk.named(Channel, reference)  # a team's bare name means its channel, not a message to all of it
    direct = Channel.between(desk.world.people_among((desk.actor, *parties)), desk.time)
    return desk.world.find(Channel, direct.id) or direct


def _messages(desk: Desk, channel_id: str) -> list[Message]:
    messages = (child for child in desk.world.children(channel_id) if isinstance(child, Message))
    return sorted(messages, key=lambda message: (message.at, message.id))


def _name(desk: Desk, channel: Channel) -> str:
    others = [desk.world.name_of(member) for member in channel.members if member != desk.actor]
    return f"#{channel.title}" if channel.title else f"DM with {', '.join(others) or 'me'}"


def _line(desk: Desk, channel: Channel) -> Result:
    people = desk.world.people_among(channel.members)
    line = {"id": channel.id, "name": _name(desk, channel), "guests": sum(map(desk.world.is_outside, people)) or None}
    details = {"topic": channel.text, "private": channel.private, "members": len(people), "archived": channel.archived}
    return line | details if channel.title else line


def _said(desk: Desk, message: Message) -> Result:
    name = desk.world.name_of(message.author) + (" (guest)" if desk.world.is_outside(message.author) else "")
    return {"id": message.id, "at": desk.when(message.at), "by": name, "text": message.text, "files": listed(message)}
