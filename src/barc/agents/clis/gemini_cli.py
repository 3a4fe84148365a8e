"""Google's Gemini CLI."""

import json
import re
from collections.abc import Iterator
from typing import Any

from barc.agents.clis.cli import Cli, Launch, Note, OwnCall
from barc.attempt.trace import ModelTurn, Usage
from barc.models.providers import Provider
from barc.models.spec import ModelSpec

OWN_TOOLS = ("run_shell_command", "read_file", "write_file", "replace", "list_directory", "glob", "grep_search")
REPLACED = {  # whatever -m says
    "gemini-3-flash": "gemini-3.8-flash",
    "gemini-3.5-flash": "gemini-3.8-flash",
    "gemini-3.1-flash-lite": "gemini-3.5-flash-lite",
    "gemini-3-pro-preview": "gemini-3.1-pro-preview",
}
FALLS_BACK = "gemini-3.5-flash-lite"  # when a request fails, the CLI silently goes on with a larger model
NO_FALLBACK = {"experimental": {"dynamicModelConfiguration": True}, "modelConfigs": {"modelChains": {"lite": []}}}


class GeminiCli(Cli):
    name = "gemini-cli"
    program = "gemini"
    package = "@google/gemini-cli@0.61.0"
    megabytes = 300
    providers = (Provider.GEMINI,)
    retrying = re.compile(r"Attempt \d+ failed.*")

    @classmethod
    def would_ignore(cls, spec: ModelSpec) -> str:
        if other := REPLACED.get(spec.model.removeprefix("models/")):
            return f"would call {other} in place of {spec.model}. Name that model, or use another agent."
        return ""

    def launch(self) -> Launch:
        job = self.assignment
        settings = {
            "security": {"auth": {"selectedType": "gemini-api-key"}},
            "privacy": {"usageStatisticsEnabled": False},
            "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
            "tools": {"core": ["mcp_*", *(OWN_TOOLS if job.shell else ())], "useRipgrep": False},
            "mcpServers": {name: {"httpUrl": url, "trust": True} for name, url in job.address.services.items()},
            # Not for every model, since dynamic configuration replaces more of them.
            **(NO_FALLBACK if job.model.model.removeprefix("models/") == FALLS_BACK else {}),
        }
        job.space.write(".gemini/settings.json", json.dumps(settings))
        job.space.write(".gemini/GEMINI.md", job.instructions)
        environment = {
            "GEMINI_API_KEY": job.key,
            "GEMINI_CLI_NO_RELAUNCH": "true",
            **({"GOOGLE_GEMINI_BASE_URL": job.model.url} if job.model.url else {}),
        }
        arguments = ["--skip-trust", "-m", job.model.model, "-o", "stream-json", *["--yolo"] * job.shell]
        return Launch(arguments, job.request, environment)

    def read(self, event: dict[str, Any]) -> Iterator[Note]:
        match event.get("type"):
            case "message" if event["role"] == "assistant":
                self._said, self.failure = self._said + event["content"], ""
            case "tool_use":
                if self._said:
                    yield ModelTurn(text=self._said)
                self._said, self.failure = "", ""
                if not self.is_served(event["tool_name"], "mcp_{}_"):
                    self.begun[event["tool_id"]] = OwnCall(event["tool_name"], event["parameters"], "")
            case "tool_result":
                yield from self.ended(
                    event["tool_id"], event.get("output") or event.get("error", {}).get("message", "")
                )
            case "error" if event["message"].startswith("Loop detected"):  # a warning, and then a "success"
                self.looping = True
            case "error" if event["severity"] == "error":  # the result that follows does not repeat the cause
                self.failure = event["message"]
            case "result":
                if event["status"] == "success":
                    self.reply, self.failure = self._said, ""
                else:
                    self.failure = str(event.get("error", {}).get("message") or self.failure or event["status"])
                used = event.get("stats", {})
                given = used.get("input_tokens", 0)
                made = max(used.get("output_tokens", 0), used.get("total_tokens", 0) - given)  # with its thinking
                usage = Usage(input_tokens=given, cached_tokens=used.get("cached", 0), output_tokens=made, cost=None)
                yield ModelTurn(text=self._said, usage=usage)
