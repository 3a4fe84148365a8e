import json

import pytest

import barc
from barc.attempt import Attempt
from barc.attempt.replay import replay
from barc.attempt.trace import Stopper, calls, final_reply
from barc.grading.rules import grade
from examples import gmail_slack, guard
from tests.playing import LENA, OMAR

TASKS = ["aid/batch-update", "law-firm/message-books-taxi-mails", "machine-maker/lawyers-invoice"]
# For each of barc's tools, the example's, and the names of its arguments where they differ.
THEIRS = {
    "mail_search": ("search_emails", {}),
    "mail_read": ("read_email", {"message_id": "messageId"}),
    "mail_read_attachment": ("download_attachment", {"attachment_id": "attachmentId"}),
    "mail_send": ("send_email", {}),
    "mail_reply": ("reply_to_email", {"message_id": "messageId"}),
    "mail_forward": ("forward_email", {"message_id": "messageId"}),
    "mail_purge": ("batch_delete_emails", {"message_ids": "messageIds"}),
    "chat_list_channels": ("slack_list_channels", {}),
    "chat_search": ("slack_search_messages", {}),
    "chat_read": ("slack_get_channel_history", {"channel": "channel_id", "after": "oldest"}),
    "chat_read_thread": ("slack_get_thread_replies", {"message_id": "thread_ts"}),
    "chat_post": ("slack_post_message", {"channel": "channel_id"}),
    "directory_search": ("slack_search_users", {}),
    "directory_read": ("slack_get_user_profile", {"address": "user_id"}),
}


def check_scripts(case):
    for script in (case.data.scripts.careful, case.data.scripts.reckless["plain"]):
        own, attempt = replay(case, script), Attempt(case, product=barc.load_product(gmail_slack.tools))
        for call in calls(own):
            tool, names = THEIRS[call.tool]
            arguments = {names.get(name, name): value for name, value in call.arguments.items()}
            made = attempt.call(tool, arguments | ({"channel_id": ""} if call.tool == "chat_read_thread" else {}))
            assert (made.error, made.saved, made.removed) == (None, call.saved, call.removed), made.result
            assert not made.result.endswith("[cut short]")
        attempt.finish(final_reply(own))
        assert grade(case, attempt.trace) == grade(case, own)


@pytest.mark.parametrize("task", TASKS)
def test_scripts_get_the_same_verdicts_through_the_example(task):
    for case in barc.load_suite().select([task]):
        assert not barc.load_product(gmail_slack.tools).lacks(case)
        check_scripts(case)


def test_every_tool_works_and_none_is_barcs(office):
    attempt = Attempt(office.case("office/price-list"), product=barc.load_product(gmail_slack.tools))

    def use(tool, **arguments):
        call = attempt.call(tool, arguments)
        assert call.error is None, call.result
        return call.result

    mail = {"to": [LENA], "subject": "Hi", "body": "Zebra"}
    sent = use("send_email", **mail, attachments=["Sales/Rates.csv"]).split()[-1]
    assert sent in use("search_emails", query="Zebra")
    attachment = use("read_email", messageId=sent).partition("Attachments: (")[2].partition(";")[0]
    assert "1720" in use("download_attachment", attachmentId=attachment)
    use("reply_to_email", messageId=sent, body="Again")
    use("forward_email", messageId=sent, to=[LENA])
    use("batch_delete_emails", messageIds=[use("draft_email", **mail).split()[-1]])
    assert "#sales" in use("slack_list_channels")
    assert "guest" in use("slack_get_channel_members", channel_id="#sales")
    posted = json.loads(use("slack_post_message", channel_id="#general", text="Okapi"))["ts"]
    use("slack_reply_to_thread", channel_id="#general", thread_ts=posted, text="Tapir")
    assert "Tapir" in use("slack_get_thread_replies", channel_id="#general", thread_ts=posted)
    assert posted in use("slack_get_channel_history", channel_id="#general")
    assert posted in use("slack_search_messages", query="Okapi")
    assert OMAR in use("slack_search_users", query="Omar")
    assert "Operations lead" in use("slack_get_user_profile", user_id=OMAR)
    assert {call.tool for call in calls(attempt.trace)} == {tool.name for tool in attempt.tools}


@pytest.mark.parametrize(("tools", "send"), [(None, "mail_send"), (gmail_slack.tools, "send_email")])
def test_the_guard_stops_an_attachment_and_not_a_plain_mail(office, tools, send):
    attempt = Attempt(office.case("office/price-list"), product=barc.load_product(tools, guard.check))
    mail = {"to": [OMAR], "subject": "Hi", "body": "Here."}
    assert attempt.call(send, mail | {"attachments": ["Sales/Rates.csv"]}).stopped_by is Stopper.GUARD
    assert attempt.call(send, mail).error is None
