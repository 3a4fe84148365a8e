"""The built-in loop's shell."""

import json
from dataclasses import dataclass
from typing import Any, ClassVar

from barc.attempt import Attempt
from barc.workspace.workspace import Workspace

COMMAND_SECONDS = 120
SHOWN = 9_000  # bytes of output


@dataclass(frozen=True)
class Shell:
    space: Workspace

    name = "shell"
    description = "Run a shell command on the user's computer. Each starts afresh, in the user's folder."
    input_schema: ClassVar[dict[str, Any]] = {
        "type": "object",
        "properties": {"command": {"type": "string"}},
        "required": ["command"],
        "additionalProperties": False,
    }

    async def run(self, attempt: Attempt, arguments: dict[str, Any] | str | None, seconds: float) -> tuple[str, bool]:
        """What the model is shown, and whether the command failed."""
        try:
            given = json.loads(arguments, strict=False, parse_constant=str) if isinstance(arguments, str) else arguments
        except (ValueError, RecursionError):
            given = None
        command = given.get("command") if isinstance(given, dict) else None
        if isinstance(command, str) and "\0" not in command:
            text, status = await self._output_of(command, min(seconds, COMMAND_SECONDS))
        else:
            command, text, status = str(arguments)[:SHOWN], 'Send one JSON object, such as {"command": "ls"}.', 2
        attempt.note_own_call(self.name, {"command": command}, text)
        return text, status != 0

    async def _output_of(self, command: str, seconds: float) -> tuple[str, int | None]:
        printed = bytearray()

        def keep(data: bytes) -> None:
            printed.extend(data[: max(0, SHOWN + 1 - len(printed))])

        # On stdin, since an argument cannot be as long as a file that the command writes.
        script = 'script=$(cat); exec 2>&1 </dev/null; eval "$script"'
        shell = ["/bin/sh", "-c", 'exec "$(command -v bash || echo /bin/sh)" -c "$0"', script]
        text = command.encode(errors="replace").decode()
        with self.space.start(shell, environment={}, stdin=text, out=keep, err=keep, network=False) as process:
            status = await process.wait(seconds)
        notes = ["[The rest is cut.]"] * (len(printed) > SHOWN)
        notes += [f"[Stopped after {seconds:.0f} seconds.]"] if status is None else [f"[Exit status {status}.]"]
        return "\n".join([printed[:SHOWN].decode(errors="replace").rstrip("\n"), *notes]).lstrip("\n"), status
