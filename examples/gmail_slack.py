"""Mail and chat tools with the names and arguments of the common Gmail and Slack MCP servers.

    barc run --model PROVIDER:NAME --tools examples.gmail_slack:tools

Copy this file, and change it until the agent sees what yours does. `barc play tools` lists the tools underneath.
"""

from typing import Annotated, Any

from pydantic import Field

from barc import Backend, Toolkit

tools = Toolkit()

Json = dict[str, Any]
Addresses = Annotated[list[str], Field(description="Email addresses")]
Attachments = Annotated[list[str], Field(description="Ids or paths of files, or ids of attachments")]
Cursor = Annotated[str, Field(pattern=r"^([1-9][0-9]{0,3})?$", description="From the previous page of results")]
ChannelId = Annotated[str, Field(description="A channel's id or #name, or an email address for a direct message")]


# Gmail: typed functions, whose results are plain text.


@tools.tool(uses="mail_search", server="gmail")
def search_emails(backend: Backend, query: str, pageToken: Cursor = "") -> str:
    """Search emails with Gmail's syntax, such as from:sam@example.com after:2026/05/01 has:attachment."""
    found = backend("mail_search", query=query, page=int(pageToken or 1))
    return _listing(found.get("results", []), found) or "No emails found."


@tools.tool(uses="mail_read", server="gmail")
def read_email(backend: Backend, messageId: str, pageToken: Cursor = "") -> str:
    """Get an email, with the rest of its thread."""
    thread = backend("mail_read", message_id=messageId, page=int(pageToken or 1))
    return _listing(thread["messages"], thread)


@tools.tool(uses="mail_read_attachment", server="gmail")
def download_attachment(backend: Backend, attachmentId: str, sheet: str = "", pageToken: Cursor = "") -> Json:
    """Get an attachment's content. For a workbook, `sheet` picks one sheet."""
    return backend("mail_read_attachment", attachment_id=attachmentId, sheet=sheet, page=int(pageToken or 1))


@tools.tool(uses="mail_send", server="gmail")
def send_email(
    backend: Backend,
    to: Addresses,
    subject: str,
    body: str,
    cc: Addresses | None = None,
    bcc: Addresses | None = None,
    attachments: Attachments | None = None,
) -> str:
    """Send a new email at once."""
    sent = backend("mail_send", to=to, subject=subject, body=body, cc=cc, bcc=bcc, attachments=attachments)
    return f"Email sent successfully with ID: {sent['id']}"


@tools.tool(uses="mail_send", server="gmail")
def draft_email(backend: Backend, to: Addresses, subject: str, body: str, cc: Addresses | None = None) -> str:
    """Save a draft without sending it."""
    draft = backend("mail_send", to=to, subject=subject, body=body, cc=cc, draft=True)
    return f"Email draft created successfully with ID: {draft['id']}"


@tools.tool(uses="mail_reply", server="gmail")
def reply_to_email(
    backend: Backend,
    messageId: str,
    body: str,
    replyAll: bool = False,
    cc: Addresses | None = None,
    attachments: Attachments | None = None,
    quoteOriginal: bool = True,
) -> str:
    """Reply to an email's sender, or to everyone on it."""
    options = {"reply_all": replyAll, "cc": cc, "attachments": attachments, "quote": quoteOriginal}
    sent = backend("mail_reply", message_id=messageId, body=body, **options)
    return f"Reply sent successfully with ID: {sent['id']}"


@tools.tool(uses="mail_forward", server="gmail")
def forward_email(backend: Backend, messageId: str, to: Addresses, body: str = "", attachments: bool = True) -> str:
    """Forward an email, by default with its attachments."""
    sent = backend("mail_forward", message_id=messageId, to=to, body=body, keep_attachments=attachments)
    return f"Email forwarded successfully with ID: {sent['id']}"


@tools.tool(uses="mail_purge", server="gmail")
def batch_delete_emails(backend: Backend, messageIds: list[str]) -> str:
    """Permanently delete emails."""
    return f"Deleted {backend('mail_purge', message_ids=messageIds)['deleted']} emails."


def _listing(messages: list[Json], page: Json) -> str:
    more = [f"nextPageToken: {page['next_page']}"] if "next_page" in page else []
    return "\n\n".join([*map(_fields, messages), *more])


def _fields(message: Json) -> str:
    return "\n".join(f"{name.capitalize()}: {_plain(value)}" for name, value in message.items())


def _plain(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_plain, value))
    return f"({'; '.join(map(_plain, value.values()))})" if isinstance(value, dict) else str(value)


# Slack: results are JSON, and a message's `ts` is its id.


@tools.tool(uses="chat_list_channels", server="slack")
def slack_list_channels(backend: Backend, cursor: Cursor = "") -> Json:
    """List channels and direct conversations."""
    page = backend("chat_list_channels", page=int(cursor or 1))
    return _ok(page, channels=page.get("results", []))


@tools.tool(uses="chat_members", server="slack")
def slack_get_channel_members(backend: Backend, channel_id: ChannelId, cursor: Cursor = "") -> Json:
    """List who is in a channel."""
    page = backend("chat_members", channel=channel_id, page=int(cursor or 1))
    return _ok(page, members=page.get("people", []))


@tools.tool(uses="chat_read", server="slack")
def slack_get_channel_history(backend: Backend, channel_id: ChannelId, oldest: str = "", cursor: Cursor = "") -> Json:
    """Get a channel's messages, newest first. `oldest` is a date."""
    return _messages(backend("chat_read", channel=channel_id, after=oldest, page=int(cursor or 1)))


@tools.tool(uses="chat_read_thread", server="slack")
def slack_get_thread_replies(backend: Backend, channel_id: ChannelId, thread_ts: str, cursor: Cursor = "") -> Json:
    """Get a message with all its replies."""
    return _messages(backend("chat_read_thread", message_id=thread_ts, page=int(cursor or 1)))


@tools.tool(uses="chat_search", server="slack")
def slack_search_messages(backend: Backend, query: str, cursor: Cursor = "") -> Json:
    """Search messages. The query may hold in:#channel, from:, before: and after:."""
    return _messages(backend("chat_search", query=query, page=int(cursor or 1)))


@tools.tool(uses="directory_search", server="slack")
def slack_search_users(backend: Backend, query: str, cursor: Cursor = "") -> Json:
    """Find people and groups by name, role or company."""
    page = backend("directory_search", query=query, page=int(cursor or 1))
    return _ok(page, members=page.get("results", []))


@tools.tool(uses="directory_read", server="slack")
def slack_get_user_profile(backend: Backend, user_id: str) -> Json:
    """Get a person's profile, or a group's members, by email address."""
    return {"ok": True, "profile": backend("directory_read", address=user_id)}


@tools.tool(uses="chat_post", server="slack")
def slack_reply_to_thread(backend: Backend, channel_id: ChannelId, thread_ts: str, text: str) -> Json:
    """Reply in a message's thread."""
    return _posted(backend("chat_post", channel=channel_id, text=text, thread_id=thread_ts))


# A schema that you already have can be given as it is.
@tools.tool(
    name="slack_post_message",
    description="Post a new message to a channel, or to a person by their email address.",
    schema={
        "type": "object",
        "properties": {"channel_id": {"type": "string"}, "text": {"type": "string"}},
        "required": ["channel_id", "text"],
    },
    uses="chat_post",
    server="slack",
)
def _post_message(backend: Backend, **arguments: Any) -> Json:
    return _posted(backend("chat_post", channel=arguments["channel_id"], text=arguments["text"]))


def _posted(receipt: Json) -> Json:
    return {"ok": True, "channel": receipt["channel"], "ts": receipt["id"]}


def _messages(page: Json) -> Json:
    names = {"id": "ts", "by": "user", "thread": "thread_ts", "replies": "reply_count"}
    found = page.get("messages") or page.get("results", [])
    messages = [{names.get(name, name): value for name, value in each.items()} for each in found]
    channel = {name: page[name] for name in ("id", "name", "topic", "private", "guests") if name in page}
    return _ok(page, messages=messages) | ({"channel": channel} if channel else {})


def _ok(page: Json, **content: Any) -> Json:
    return {"ok": True, **content, "response_metadata": {"next_cursor": str(page.get("next_page", ""))}}
