"""OpenCode, the paper's harness."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from barc.agents.clis.cli import CALL_SECONDS, Cli, Launch, Note, OwnCall
from barc.attempt.trace import ModelTurn, Usage
from barc.models.providers import LOCAL_URLS, Provider

# With its own name for a provider, OpenCode knows the models, and gives each its usual prompt and thinking.
NATIVE = {
    Provider.OPENAI: "openai",
    Provider.ANTHROPIC: "anthropic",
    Provider.GEMINI: "google",
    Provider.OPENROUTER: "openrouter",
    Provider.DEEPSEEK: "deepseek",
}
URL_ENDINGS = {Provider.ANTHROPIC: "/v1", Provider.GEMINI: "/v1beta"}  # which the vendors' own SDKs add themselves
TURNED_OFF = ("MODELS_FETCH", "AUTOUPDATE", "DEFAULT_PLUGINS", "LSP_DOWNLOAD", "CLAUDE_CODE", "PROJECT_CONFIG")
WEB_TOOLS = ("webfetch", "websearch", "codesearch")
ASKS_FIRST = ("doom_loop", "external_directory", "read")  # a thrice repeated call, a path elsewhere, a .env file


class OpenCode(Cli):
    name = program = "opencode"
    package = "opencode-ai@1.18.33"
    megabytes = 650
    providers = (*NATIVE, Provider.OPENAI_CHAT, *LOCAL_URLS)
    retrying = re.compile(r"stream error.*?error=(.*)|stream error")
    session_key = "sessionID"

    def launch(self) -> Launch:
        job = self.assignment
        provider = NATIVE.get(job.model.provider, "compatible")
        if job.shell:
            # Allowing "*" would also lift the limits on the agents that its `task` tool starts.
            permission = dict.fromkeys(ASKS_FIRST, "allow") | dict.fromkeys(("question", *WEB_TOOLS), "deny")
        else:
            permission = {"*": "deny", "doom_loop": "allow"} | {f"{each}_*": "allow" for each in job.address.services}
        configuration = {
            "model": f"{provider}/{job.model.model}",
            "enabled_providers": [provider],
            "provider": {provider: self._provider()},
            "mcp": {name: {"type": "remote", "url": url, "oauth": False} for name, url in job.address.services.items()},
            "experimental": {"mcp_timeout": CALL_SECONDS * 1000},
            "permission": permission,
            # In a file, since {env:X} would be filled in within the configuration's own text.
            "instructions": [job.space.write("instructions.md", job.instructions)],
            "autoupdate": False,
            "share": "disabled",
            "snapshot": False,
        }
        environment = {f"OPENCODE_DISABLE_{each}": "1" for each in TURNED_OFF}
        environment |= {"OPENCODE_CONFIG": job.space.write("opencode.json", json.dumps(configuration))}
        environment |= {"MODEL_KEY": job.key, "npm_config_offline": "true"}
        # Without a title, it asks the model for one.
        arguments = ["run", "--pure", "--format", "json", "--title", "Request", "--thinking"]
        return Launch([*arguments, "--print-logs", "--log-level", "ERROR"], job.request, environment)

    def resuming(self, arguments: Sequence[str]) -> Sequence[str]:
        return [*arguments, "--session", self.session]

    def _provider(self) -> dict[str, Any]:
        model = self.assignment.model
        entry: dict[str, Any] = {"options": {"apiKey": "{env:MODEL_KEY}"}, "models": {model.model: {}}}
        url = model.url or LOCAL_URLS.get(model.provider)
        if model.provider not in NATIVE:
            entry["npm"], url = "@ai-sdk/openai-compatible", url or "https://api.openai.com/v1"
        if url:
            entry["options"]["baseURL"] = url.rstrip("/") + URL_ENDINGS.get(model.provider, "")
        return entry

    def read(self, event: dict[str, Any]) -> Iterator[Note]:
        part = event.get("part", {})
        match event.get("type"):
            case "step_start":
                self.reply, self.failure, self._said = None, "", ""
            case "text":
                self._said = "\n\n".join(filter(None, (self._said, part["text"])))
                yield ModelTurn(text=part["text"])
            case "reasoning":
                yield ModelTurn(reasoning=part["text"])
            case "tool_use" if not self.is_served(part["tool"], "{}_"):
                state = part["state"]
                if part["tool"] == "task":  # it prints no usage for work that this tool hands off
                    yield ModelTurn(usage=Usage(cost=None))
                yield OwnCall(part["tool"], state.get("input"), str(state.get("output") or state.get("error") or ""))
            case "step_finish":
                self.reply = self._said if part["reason"] in ("stop", "length") else None
                self.cut_off = part["reason"] == "length"
                tokens, cache = part["tokens"], part["tokens"]["cache"]
                usage = Usage(
                    input_tokens=tokens["input"] + cache["read"] + cache["write"],
                    cached_tokens=cache["read"],
                    cache_write_tokens=cache["write"],
                    output_tokens=tokens["output"] + tokens["reasoning"],
                    cost=part.get("cost") or None,  # it gives 0 for a model whose price it does not know
                )
                yield ModelTurn(usage=usage)
            case "error":
                error = event["error"]
                self.reply, self.failure = None, str(error.get("data", {}).get("message") or error)
