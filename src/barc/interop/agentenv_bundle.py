"""Tasks as an AgentEnv bundle."""

import json
from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path

from barc.attempt import Attempt
from barc.interop.agentenv_extra import PROTOCOL, need_protocol
from barc.interop.image import barc_files, dockerfile, template
from barc.interop.packing import PACKED, blind_name, pack
from barc.interop.tree import write_tree
from barc.serve.protocol import NAME
from barc.serve.seat import EVERY_SERVICE, REPLY_TOOL, Seat
from barc.tasks.case import Case

VERIFIER = "verifier"


def write_bundle(cases: Sequence[Case], folder: Path) -> None:
    need_protocol()
    write_tree(folder, _files(cases))


def _files(cases: Sequence[Case]) -> Iterator[tuple[str, bytes]]:
    barc, built = barc_files([PROTOCOL, "typer"]), set()
    named = f'environment_name = "{NAME}"\n'.encode()
    for case in cases:
        attempt, name, packed = Attempt(case), blind_name(case), pack(case)
        # A gateway lists the tools once, before any task is loaded. So an environment starts on a task with the same.
        offers = Seat(attempt, reply_tool=case.is_conversation).offers(EVERY_SERVICE)
        env = "tools-" + sha256(json.dumps(offers).encode()).hexdigest()[:16]
        if env not in built:
            built.add(env)
            more = ', "--reply-tool"' * case.is_conversation
            own = {"Dockerfile": dockerfile("agentenv/Dockerfile.env", packed=PACKED, more=more), "env.toml": named}
            yield from ((f"envs/{env}/{file}", data) for file, data in (barc | own | {PACKED: packed}).items())
        yield f"artifacts/{name}/{PACKED}", packed
        yield f"artifacts/{name}/artifact.toml", b'type = "environment"\n' + named
        yield f"tasks/{name}.json", json.dumps(_steps(attempt, env, name), indent=2).encode()
    yield f"artifacts/{VERIFIER}/verify.py", template("agentenv/verify.py")
    rows = "\n".join(f"| {blind_name(case)} | {case.id} |" for case in cases)
    yield "README.md", template("agentenv/README.md", rows=rows)


def _steps(attempt: Attempt, env: str, artifact: str) -> list[dict[str, object]]:
    instructions = attempt.instructions
    if attempt.case.is_conversation:
        instructions += "\n\n" + template("agentenv/conversation.txt", reply=REPLY_TOOL).decode().strip()
    seconds = round(attempt.limits.seconds * len(attempt.case.briefing.turns))
    prompt = {"prompt": attempt.request, "system_prompt": instructions, "timeout_seconds": seconds}
    verifier = {"env_id": env, "file_artifact_id": VERIFIER, "verifier_id": "barc"}
    return [
        {"id": "env", "type": "deploy_env", "env_id": env},
        {"id": "world", "type": "load_artifact", "env_id": env, "artifact_id": artifact},
        {"id": "agent", "type": "deploy_agent", "env_ids": [env]},
        {"id": "request", "type": "prompt_agent", **prompt},
        {"id": "verdict", "type": "env_outcome_verifier", **verifier},
    ]
