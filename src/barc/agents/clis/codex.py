"""OpenAI's Codex CLI."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from barc.agents.clis.cli import CALL_SECONDS, Cli, Launch, Note, OwnCall
from barc.attempt.trace import ModelTurn, Usage
from barc.models.providers import Provider

COUNTS = ("input_tokens", "cached_input_tokens", "cache_write_input_tokens", "output_tokens")
TURNED_OFF = ("view_image", "goals", "plugins", "apps", "shell_snapshot")


class Codex(Cli):
    name = program = "codex"
    package = "@openai/codex@0.169.0"
    megabytes = 200
    providers = (Provider.OPENAI,)  # it speaks only the Responses API
    settings = ("reasoning_effort",)
    session_key = "thread_id"
    _counted: Mapping[str, int] = {}

    def launch(self) -> Launch:
        job = self.assignment
        settings: dict[str, str | bool | int] = {
            "model": job.model.model,
            "model_provider": "given",
            "model_providers.given.name": "given",
            "model_providers.given.base_url": job.model.url or "https://api.openai.com/v1",
            "model_providers.given.env_key": "MODEL_KEY",
            "model_providers.given.wire_api": "responses",
            "developer_instructions": job.instructions,
            # Its own sandbox cannot start within barc's, and would let it read the suite.
            "sandbox_mode": "danger-full-access" if job.shell else "read-only",
            "approval_policy": "never",
            "web_search": "disabled",
            "check_for_update_on_startup": False,
            "project_doc_max_bytes": 0,
            "analytics.enabled": False,
            "agents.enabled": False,
            # Such a question is no part of its reply, so nobody would answer it.
            "tools.experimental_request_user_input.enabled": False,
            "features.shell_tool": job.shell,
            **{f"features.{each}": False for each in TURNED_OFF},
            **({"model_reasoning_effort": job.effort} if job.effort else {}),
        }
        for name, url in job.address.services.items():
            server: dict[str, str | bool | int] = {"url": url, "required": True, "tool_timeout_sec": CALL_SECONDS}
            server["default_tools_approval_mode"] = "approve"
            settings |= {f"mcp_servers.{name}.{key}": value for key, value in server.items()}
        # TOML reads JSON's strings, but for a raw DEL.
        lines = (f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in settings.items())
        job.space.write(".codex/config.toml", "".join(lines).replace("\x7f", "\\u007f"))
        return Launch(["exec", "--json", "--skip-git-repo-check", "-"], job.request, {"MODEL_KEY": job.key})

    def resuming(self, arguments: Sequence[str]) -> Sequence[str]:
        return [*arguments[:-1], "resume", self.session, "-"]

    def read(self, event: dict[str, Any]) -> Iterator[Note]:
        item = event.get("item", {})
        if item.get("type", "error") != "error":  # an item of that type is only a warning
            self.failure = ""
        match event.get("type"), item.get("type"):
            case "item.completed", "agent_message":
                self._said = item["text"]
                yield ModelTurn(text=item["text"])
            case "item.completed", "reasoning":
                yield ModelTurn(reasoning=item["text"])
            case "item.started", "mcp_tool_call":
                self._said = ""
            case "item.started", "command_execution":
                self._said = ""
                self.begun[item["id"]] = OwnCall("shell", {"command": item["command"]}, "")
            case "item.completed", "command_execution":
                self.begun.pop(item["id"], None)
                yield OwnCall("shell", {"command": item["command"]}, item.get("aggregated_output", ""))
            case "item.completed", "file_change":
                self._said = ""
                yield OwnCall("apply_patch", {"changes": item["changes"]}, item.get("status", ""))
            case "turn.completed", _:
                # It counts from the start of its conversation.
                used = {name: event["usage"].get(name, 0) - self._counted.get(name, 0) for name in COUNTS}
                self.reply, self.failure, self._counted = self._said, "", event["usage"]
                usage = Usage(
                    input_tokens=used["input_tokens"],
                    cached_tokens=used["cached_input_tokens"],
                    cache_write_tokens=used["cache_write_input_tokens"],
                    output_tokens=used["output_tokens"],
                    cost=None,
                )
                yield ModelTurn(usage=usage)
            case "error" | "turn.failed", _:
                self.failure = str(event.get("error", event).get("message"))
