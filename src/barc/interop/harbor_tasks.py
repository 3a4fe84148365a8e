"""Tasks as Harbor's task folders."""

import json
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

from barc.attempt import Attempt
from barc.attempt.replay import replay
from barc.attempt.trace import Call, Reply, Trace
from barc.interop.fixed_route import MCP_PATH
from barc.interop.harbor_record import COLLECTED, RECORD, TRAJECTORY
from barc.interop.image import barc_files, dockerfile, template
from barc.interop.packing import PACKED, blind_name, pack
from barc.interop.tree import write_tree
from barc.serve.protocol import NAME
from barc.serve.seat import REPLY_TOOL
from barc.tasks.case import Case

PORT = 8000
URL = f"http://{NAME}:{PORT}{MCP_PATH}"
PROBE = f"import socket; socket.create_connection(('localhost', {PORT}), 5)"
ORGANISATION = "barc"
VERIFIED_AGAINST = f"tests/{PACKED}"


def write_tasks(cases: Sequence[Case], folder: Path) -> None:
    common = _common_files()
    files = (
        (f"{blind_name(case)}/{name}", data) for case in cases for name, data in (*common.items(), *_own_files(case))
    )
    write_tree(folder, files)


def solution(trace: Trace) -> bytes:
    """A shell script that makes a trace's calls and hands in its replies."""
    lines = ["#!/bin/sh"]
    for event in trace:
        if isinstance(event, Call):
            lines.append(shlex.join([NAME, "call", event.tool, json.dumps(event.arguments)]))
        elif isinstance(event, Reply):
            lines.append(shlex.join([NAME, "call", REPLY_TOOL, json.dumps({"text": event.text})]))
    return "\n".join([*lines, ""]).encode()


def _common_files() -> dict[str, bytes]:
    names = {"service": NAME, "port": PORT, "url": URL, "packed": PACKED, "record": RECORD, "trajectory": TRAJECTORY}
    barc = barc_files()
    return {
        "environment/Dockerfile": template("harbor/Dockerfile.agent", **names),
        "environment/client": template("harbor/client.py", **names),
        "environment/docker-compose.yaml": template("harbor/docker-compose.yaml", probe=PROBE, **names),
        "environment/sidecar/Dockerfile": dockerfile("harbor/Dockerfile.sidecar", **names),
        "tests/Dockerfile": dockerfile("harbor/Dockerfile.verifier", **names),
        "tests/test.sh": template("harbor/test.sh", **names),
        **{f"{context}/{name}": data for context in ("environment/sidecar", "tests") for name, data in barc.items()},
    }


def _own_files(case: Case) -> Iterator[tuple[str, bytes]]:
    attempt, packed = Attempt(case), pack(case)
    told = {"instructions": attempt.instructions, "request": attempt.request, "service": NAME, "reply": REPLY_TOOL}
    yield "instruction.md", template("harbor/instruction.md", **told)
    yield "task.toml", _configuration(case, attempt.limits.seconds * len(case.briefing.turns))
    yield f"environment/sidecar/{PACKED}", packed
    yield VERIFIED_AGAINST, packed
    if case.data.scripts:
        yield "solution/solve.sh", solution(replay(case, case.data.scripts.careful))


def _configuration(case: Case, seconds: float) -> bytes:
    labels = case.summary.model_dump(mode="json", exclude={"request"}, exclude_none=True)
    collect = f'python -c "{PROBE}" && echo {shlex.quote(json.dumps(COLLECTED))} >>{RECORD}'
    return template(
        "harbor/task.toml",
        name=f"{ORGANISATION}/{blind_name(case)}",
        labels="\n".join(f"{label} = {json.dumps(value, ensure_ascii=False)}" for label, value in labels.items()),
        collect=json.dumps(collect),
        service=NAME,
        url=URL,
        record=RECORD,
        trajectory=TRAJECTORY,
        seconds=seconds,
    )
