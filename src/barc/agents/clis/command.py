"""Any program that speaks MCP, from `command:TEMPLATE`. What it prints is its reply."""

import json
import re
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

from barc.agents.clis.cli import Assignment, Cli, Launch, Note
from barc.errors import BarcError, suggestion
from barc.models.providers import KEY_VARIABLES, URL_VARIABLES

PREFIX = "command:"
PLACEHOLDERS = (
    "mcp_config",
    "mcp_url",
    "instructions",
    "instructions_file",
    "request",
    "request_file",
    "conversation_file",
    "model",
)
PLACEHOLDER = re.compile(r"(?<!\$)\{(\w+)\}")
MAX_REPLY = 200_000  # characters, from the end


def words_of(agent: str) -> list[str]:
    """Split as a shell would, before anything is filled in. So a request stays one argument, whatever it holds."""
    try:
        words = shlex.split(agent.removeprefix(PREFIX))
    except ValueError as error:
        raise BarcError(f"--agent {agent}: {error}.") from None
    if not words:
        raise BarcError("Write the command after the colon, as in --agent 'command:my-agent --mcp {mcp_config}'.")
    for name in PLACEHOLDER.findall(agent):
        if name not in PLACEHOLDERS:
            known = ", ".join(f"{{{each}}}" for each in PLACEHOLDERS)
            raise BarcError(
                f"--agent {agent}: there is no {{{name}}}.{suggestion(name, PLACEHOLDERS)} It takes {known}."
            )
    return words


def files_among(words: Sequence[str]) -> dict[str, Path]:
    """The arguments that name a file, such as a script. The command runs in another folder, so it needs full paths."""
    return {word: Path(word).absolute() for word in words if len(word) < 255 and Path(word).is_file()}


class Command(Cli):
    name = "command"
    megabytes = 500
    providers = tuple(KEY_VARIABLES)

    def __init__(self, words: Sequence[str], assignment: Assignment) -> None:
        super().__init__(assignment)
        self._words = words
        self.reply = ""
        self._messages = [{"role": "user", "content": assignment.request}]

    def resume(self, first: Launch, message: str) -> Launch:
        """It may remember nothing, so it is started again with the whole conversation as its request."""
        self._messages += [
            {"role": "assistant", "content": (self.reply or "").strip()},
            {"role": "user", "content": message},
        ]
        self.reply = ""
        return self.launch()

    def launch(self) -> Launch:
        job, messages = self.assignment, self._messages
        request = "\n\n".join(f"[{e['role']}]\n{e['content']}" for e in messages) if messages[1:] else job.request
        given = {
            "mcp_config": job.space.write("mcp.json", json.dumps(job.address.client_configuration())),
            "mcp_url": job.address.url,
            "instructions_file": job.space.write("instructions.md", job.instructions),
            "request_file": job.space.write("request.md", request),
            "conversation_file": job.space.write("conversation.json", json.dumps(messages)),
            "model": job.spec.model if job.spec else "",
        }
        environment = {f"BARC_{name.upper()}": value for name, value in given.items()} | self._provider()
        values = given | {"instructions": job.instructions, "request": request}
        arguments = [PLACEHOLDER.sub(lambda found: values[found[1]], word) for word in self._words]
        told = any("{instructions" in word for word in self._words)
        return Launch(arguments, request if told else f"{job.instructions}\n\n{request}", environment)

    def _provider(self) -> dict[str, str]:
        job = self.assignment
        if job.spec is None:
            return {}
        provider = job.spec.provider
        url = {URL_VARIABLES.get(provider, "BARC_BASE_URL"): job.spec.url} if job.spec.url else {}
        return {KEY_VARIABLES[provider][0]: job.key} | url

    def hear(self, line: str) -> Iterator[Note]:
        self.reply = f"{self.reply}{line}\n"[-MAX_REPLY:]
        return iter(())
