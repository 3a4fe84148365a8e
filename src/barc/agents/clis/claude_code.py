"""Anthropic's Claude Code."""

import json
import re
from collections.abc import Iterator
from typing import Any

from barc.agents.clis.cli import CALL_SECONDS, Cli, Launch, Note, OwnCall
from barc.attempt.trace import ModelTurn, Usage
from barc.models.providers import Provider
from barc.models.spec import ModelSpec

OWN_TOOLS = ("Bash", "Read", "Edit", "Write", "Glob", "Grep")
NEAREST_EFFORT = {"none": "low", "minimal": "low"}  # it takes its default in place of a level that it does not know
WITHOUT_EFFORT = re.compile(r"claude-(3-.*|(opus-4(-[01])?|sonnet-4(-[05])?|haiku-4-5)(-\d{8})?)")
HELD_TO_HIGH = {"xhigh": ("claude-opus-4-5", "claude-opus-4-6", "claude-sonnet-4-6"), "max": ("claude-opus-4-5",)}


class ClaudeCode(Cli):
    name = "claude-code"
    program = "claude"
    package = "@anthropic-ai/claude-code@2.1.328"
    megabytes = 280
    providers = (Provider.ANTHROPIC,)
    settings = ("reasoning_effort",)
    _spent = 0.0

    @classmethod
    def would_ignore(cls, spec: ModelSpec) -> str:
        effort = spec.common_settings.reasoning_effort or ""
        if effort and WITHOUT_EFFORT.fullmatch(spec.model):
            return f"would ignore reasoning_effort for {spec.model}. Leave it out."
        if spec.model.startswith(HELD_TO_HIGH.get(effort, ())):
            return f"would ask {spec.model} for high effort in place of {effort}. Set reasoning_effort=high."
        return ""

    def launch(self) -> Launch:
        job = self.assignment
        own = OWN_TOOLS if job.shell else ()
        servers = job.space.write("mcp.json", json.dumps(job.address.client_configuration()))
        arguments = [
            *("-p", "--output-format", "stream-json", "--verbose", "--model", job.model.model),
            *("--mcp-config", servers, "--strict-mcp-config", "--setting-sources", ""),
            *("--append-system-prompt-file", job.space.write("instructions.md", job.instructions)),
            *(("--effort", NEAREST_EFFORT.get(job.effort, job.effort)) if job.effort else ()),
            *("--tools", ",".join(own), "--allowedTools", *own, *(f"mcp__{name}" for name in job.address.services)),
        ]
        environment = {
            "ANTHROPIC_API_KEY": job.key,
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
            "CLAUDE_CODE_DISABLE_LEGACY_MODEL_REMAP": "1",  # or it calls the latest Opus in place of an older one
            "CLAUDE_CODE_NO_MODEL_FALLBACK": "1",  # or another model takes over from one whose response is filtered
            "ENABLE_TOOL_SEARCH": "false",
            "MCP_TOOL_TIMEOUT": str(CALL_SECONDS * 1000),
            **({"ANTHROPIC_BASE_URL": job.model.url} if job.model.url else {}),
        }
        return Launch(arguments, job.request, environment)

    def read(self, event: dict[str, Any]) -> Iterator[Note]:
        match event.get("type"):
            case "assistant" | "user" if isinstance(event["message"]["content"], list):
                self.failure = ""
                for block in event["message"]["content"]:
                    yield from self._block(block, by_the_model=event["type"] == "assistant")
            case "system" if event.get("subtype") == "api_retry":
                self.failure = f"{event.get('error_status')} {event.get('error')}"
            case "result":
                said, used = str(event.get("result") or ""), event["usage"]
                # An error from the API has the subtype "success".
                self.reply, self.failure = (None, said or event["subtype"]) if event["is_error"] else (said, "")
                cached, written = used.get("cache_read_input_tokens", 0), used.get("cache_creation_input_tokens", 0)
                spent = event.get("total_cost_usd")  # unlike its tokens, from the start of its conversation
                guessed = any(each.get("costBasis") == "unknown" for each in event.get("modelUsage", {}).values())
                usage = Usage(
                    input_tokens=used["input_tokens"] + cached + written,
                    cached_tokens=cached,
                    cache_write_tokens=written,
                    output_tokens=used["output_tokens"],
                    cost=None if spent is None or guessed else spent - self._spent,
                )
                self._spent = spent or self._spent
                yield ModelTurn(usage=usage)

    def _block(self, block: dict[str, Any], *, by_the_model: bool) -> Iterator[Note]:
        match block["type"]:
            case "text" if by_the_model:
                yield ModelTurn(text=block["text"])
            case "thinking":
                yield ModelTurn(reasoning=block["thinking"])
            case "tool_use" if not self.is_served(block["name"], "mcp__{}__"):
                self.begun[block["id"]] = OwnCall(block["name"], block["input"], "")
            case "tool_result":
                content = block.get("content") or ""
                text = content if isinstance(content, str) else "\n".join(each.get("text", "") for each in content)
                yield from self.ended(block["tool_use_id"], text)
