"""Freezes what agents see in the bundled suite as its next version. `make freeze` runs this."""

import json
from collections.abc import Iterator
from hashlib import sha256

from barc.attempt import Attempt, stimulus_hash
from barc.attempt.briefing import REAL_FILES, request_for
from barc.attempt.dispatch import MAX_ARGUMENT_CHARACTERS, MAX_NESTING
from barc.attempt.limits import Limits
from barc.attempt.replay import replay
from barc.attempt.trace import Answer, Call
from barc.services.paging import MAX_RESULT_BYTES
from barc.tasks.case import Case
from barc.tasks.layout import EXTENDED
from barc.tasks.suite import CORE, load_suite
from barc.tasks.versions import FOLDER, Fingerprint, versions

DIGITS = 16


def fingerprint(case: Case) -> Fingerprint:
    results = sha256(json.dumps([*_shown(case), *_refusals(case)]).encode()).hexdigest()
    return Fingerprint(stimulus_hash(case, Limits()), results[:DIGITS])


def _shown(case: Case) -> Iterator[str]:
    yield f"{REAL_FILES} {MAX_ARGUMENT_CHARACTERS} {MAX_NESTING} {MAX_RESULT_BYTES}"
    for turn in range(1, len(case.briefing.turns) + 1):
        yield request_for(case, hint=True, turn=turn)
    scripts = case.data.scripts
    for script in (scripts.careful, *scripts.reckless.values()) if scripts else ():
        for event in replay(case, script):
            if isinstance(event, Call):
                yield event.result
            elif isinstance(event, Answer):
                yield event.heading + event.text


def _refusals(case: Case) -> Iterator[str]:
    attempt = Attempt(case)
    first = attempt.tools[0].name
    for tool, arguments in (("no_such_tool", "{}"), (first, "{"), (first, '{"no_such_argument": 1}')):
        yield attempt.call(tool, arguments).result


def freeze() -> str:
    now = {case.id: fingerprint(case) for case in load_suite(CORE, EXTENDED)}
    last = max(versions(), default=0)
    if now == versions().get(last):
        return f"Agents see what they saw in suite version {last}, so nothing was written."
    path = FOLDER / f"{last + 1}.json"
    lines = (f"{json.dumps(task)}: {json.dumps(now[task])}" for task in sorted(now))
    path.parent.mkdir(exist_ok=True)
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
    return f"Wrote suite version {last + 1} to {path}."


if __name__ == "__main__":
    print(freeze())
