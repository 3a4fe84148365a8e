"""Agent CLIs. Each is one module here, and a line in `CLIS`."""

from collections.abc import Mapping

from barc.agents.clis.claude_code import ClaudeCode
from barc.agents.clis.cli import Cli
from barc.agents.clis.codex import Codex
from barc.agents.clis.gemini_cli import GeminiCli
from barc.agents.clis.opencode import OpenCode

CLIS: Mapping[str, type[Cli]] = {each.name: each for each in (OpenCode, Codex, ClaudeCode, GeminiCli)}
