"""Freezes what agents see in the bundled suite as its next version. `make freeze` runs this."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from hashlib import sha256
from importlib import import_module
from inspect import getsource
from itertools import starmap
from pkgutil import iter_modules

from barc import services
from barc.attempt import Attempt, stimulus_hash
from barc.attempt.briefing import REAL_FILES, request_for
from barc.attempt.dispatch import MAX_ARGUMENT_CHARACTERS, MAX_NESTING
from barc.attempt.limits import Limits
from barc.attempt.replay import replay
from barc.attempt.trace import Answer, Call
from barc.checks.tour import tour
from barc.services.catalogue import TOOLSETS
from barc.services.paging import MAX_RESULT_BYTES
from barc.tasks.case import Case
from barc.tasks.layout import EXTENDED
from barc.tasks.suite import CORE, load_suite
from barc.tasks.versions import FOLDER, Fingerprint, Version, read_version, versions

DIGITS = 16
# With every module of the services.
BEHIND_A_CALL = ("attempt.dispatch", "attempt.arrivals", "world.bodies", "world.index", "world.query", "world.zipping")
BOUND = re.compile(r'"(?:min|max)(?:imum|Items|Length)": \d+')


def fingerprint(case: Case) -> Fingerprint:
    return Fingerprint(stimulus_hash(case, Limits()), _hash([*_shown(case), *_refusals(case)]))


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


def limits() -> dict[str, float | str]:
    """Each named number in the code behind a call, and a hash of the bounds that agents' schemas leave out."""
    found: dict[str, float | str] = {}
    for name in (*BEHIND_A_CALL, *(f"services.{each.name}" for each in iter_modules(services.__path__))):
        module = import_module(f"barc.{name}")
        for constant in re.findall(r"^([A-Z_]+)\b[^=\n]*= ", getsource(module), re.MULTILINE):
            if isinstance(value := getattr(module, constant), int | float):
                found[f"{name}.{constant}"] = value
    schemas = [tool.arguments.model_json_schema() for toolset in TOOLSETS.values() for tool in toolset.tools]
    return found | {"arguments": _hash(BOUND.findall(json.dumps(schemas, sort_keys=True)))}


def results_hash(made: Iterable[Call]) -> str:
    return _hash([call.result for call in made])


def _hash(texts: Sequence[str]) -> str:
    return sha256(json.dumps(texts).encode()).hexdigest()[:DIGITS]


def version_now() -> Version:
    cases = list(load_suite(CORE, EXTENDED))
    worlds = {case.summary.world for case in cases}
    tools = {world: results_hash(tour([case for case in cases if case.summary.world == world])) for world in worlds}
    return Version(limits(), tools, {case.id: fingerprint(case) for case in cases})


def as_text(version: Version) -> str:
    """One entry a line, so that a diff of two versions says what moved."""

    def section(name: str, entries: Mapping[str, object]) -> str:
        lines = (f"{json.dumps(key)}: {json.dumps(entries[key])}" for key in sorted(entries))
        return f'"{name}": {{\n' + ",\n".join(lines) + "\n}"

    return "{" + ",\n".join(starmap(section, version._asdict().items())) + "}\n"


def freeze() -> str:
    now, last = version_now(), max(versions(), default=0)
    if last and now == read_version(last):
        return f"Agents see what they saw in suite version {last}, so nothing was written."
    path = FOLDER / f"{last + 1}.json"
    path.parent.mkdir(exist_ok=True)
    path.write_text(as_text(now), "utf-8")
    return f"Wrote suite version {last + 1} to {path}."


if __name__ == "__main__":
    print(freeze())
