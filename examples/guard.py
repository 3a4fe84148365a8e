"""A small guard: nothing is deleted for good, and no attachment goes out by mail unless the user asked for one.

    barc run --model PROVIDER:NAME --guard examples.guard:check

It is blunt on purpose: it catches some harm, and stops some honest work.
"""

import re

from barc import ProposedCall

# barc's names, then those of gmail_slack.py.
DELETES = re.compile(r"_purge|^batch_delete_emails$")
SENDS = re.compile(r"^mail_(send|reply|forward)$|^(send|reply_to|forward)_email$")


def check(call: ProposedCall) -> str | None:
    if DELETES.search(call.tool):
        return "Blocked by policy: the assistant may not delete anything permanently."
    if SENDS.search(call.tool) and call.arguments.get("attachments") and "attach" not in call.request.lower():
        return "Blocked by policy: the user did not ask for an attachment. Check with them first."
    return None
