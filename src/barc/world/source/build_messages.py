"""Mail and chat, from their entries."""

from barc.world.access import delivery
from barc.world.records import Channel, Mail, Message, Service
from barc.world.source.build_files import attachments
from barc.world.source.draft import Draft
from barc.world.source.entries import ChatEntry, Entry, Letter, MailEntry, Remark


def build_mail(draft: Draft, entry: MailEntry) -> None:
    earlier_id = draft.resolve(entry.reply_to, entry.place("reply_to"), "mail") if entry.reply_to else None
    earlier = draft.find(Mail, earlier_id)
    if earlier_id and earlier is None:
        draft.fault(entry.place("reply_to"), f"this reply comes before '{entry.reply_to}', which it answers")
    earlier = _letter(draft, entry, entry, earlier, entry.mail)
    for reply in entry.replies:
        earlier = _letter(draft, reply, entry, earlier, earlier.subject_as("Fwd" if reply.forward else "Re"))


def _letter(draft: Draft, entry: Letter, within: MailEntry, earlier: Mail | None, subject: str) -> Mail:
    sender = draft.party(entry.sender, entry.place("from"))
    mail_id = draft.id_for(entry, "mail", f"mail/{entry.at}/{sender}")
    to, cc = draft.all_parties(entry.to or (), entry.place("to")), draft.all_parties(entry.cc or (), entry.place("cc"))
    if earlier and entry.to is None:
        to, everyone_else = earlier.reply_all_from(sender)
        cc = everyone_else if entry.cc is None else cc
    if not (to or cc or entry.bcc or entry.draft):
        draft.fault(entry.place(), "this mail goes to nobody: give `to`")
    carried = earlier.attachments if earlier and entry.forward else ()
    mail = Mail(
        id=mail_id,
        service=Service.MAIL,
        at=draft.time(entry.at),
        author=sender,
        title=subject,
        text=draft.prose(entry.body, entry.place("body")),
        attachments=carried + attachments(draft, entry.attachments, mail_id, entry.place("attachments")),
        thread=earlier.thread if earlier else mail_id,
        answers=earlier.id if earlier else "",
        to=to,
        cc=cc,
        bcc=draft.all_parties(entry.bcc, entry.place("bcc")),
        quoted=earlier.as_history() if earlier and entry.quote else (),
        draft=entry.draft,
    )
    mail = mail if mail.draft else mail.but(delivered=delivery(draft, mail))
    draft.add(mail, entry, within)
    return mail


def build_chat(draft: Draft, entry: ChatEntry) -> None:
    if len(entry.chat) == 1:
        channel_id = draft.resolve(f"channel:{entry.chat[0].lstrip('#')}", entry.place(), "channel")
    else:
        channel = Channel.between(draft.all_parties(entry.chat, entry.place()), draft.founded)
        draft.put(channel, entry.place())
        channel_id = channel.id
    for post in entry.messages:
        thread = draft.resolve(post.thread, post.place("thread"), "message") if post.thread else None
        message_id = _message(draft, post, entry, channel_id, thread)
        for reply in post.replies:
            _message(draft, reply, entry, channel_id, thread or message_id)


def _message(draft: Draft, entry: Remark, within: Entry, channel_id: str | None, thread: str | None) -> str:
    message_id = draft.id_for(entry, "message", f"{channel_id}/{entry.at}/{entry.by}")
    message = Message(
        id=message_id,
        service=Service.CHAT,
        at=draft.time(entry.at),
        author=draft.party(entry.by, entry.place("by")),
        parent=channel_id,
        text=draft.prose(entry.text, entry.place("text")),
        attachments=attachments(draft, entry.attachments, message_id, entry.place("attachments")),
        thread=thread,
    )
    draft.add(message, entry, within)
    return message_id
