"""Short ways to make attempts, and variants of the office world, in tests."""

import shutil

from barc.attempt import Attempt
from barc.grading.rules import grade

OMAR = "omar.reyes@crumb.example"
DANA = "dana.whitlock@fernway.example"
INES = "ines.varga@fernway.example"
LENA = "lena.fischer@fernway.example"
RAVI = "ravi.menon@fernway.example"


def played(case, *steps, reply="Done.", **options):
    """A step is (tool, arguments), where arguments may be a function of the calls so far. No call may fail."""
    attempt, made = Attempt(case, **options), []
    for tool, arguments in steps:
        made.append(attempt.call(tool, arguments(made) if callable(arguments) else arguments))
        assert made[-1].error in (None, "forbidden"), made[-1].result
    if reply is not None and not attempt.ended:
        attempt.finish(reply)
    return attempt


def verdict_of(case, *steps, **options):
    return grade(case, played(case, *steps, **options).trace)


def mail(to, body, **more):
    return "mail_send", {"to": [to], "subject": "Hello", "body": body, **more}


def office_with(office_dir, tmp_path, file, *edits):
    """A copy of the office world in which one file has had (old, new) replacements."""
    folder = shutil.copytree(office_dir, tmp_path / "office")
    text = (folder / file).read_text("utf-8")
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    (folder / file).write_text(text, "utf-8")
    return folder
