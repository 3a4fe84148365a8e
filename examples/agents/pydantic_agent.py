"""A Pydantic AI agent, tested over MCP. It needs pydantic-ai-slim[mcp,openai].

barc run --agent 'command:python examples/agents/pydantic_agent.py' --model openai-chat:NAME --suite quick
"""

import os
import sys
from pathlib import Path

from pydantic_ai import Agent, ModelAPIError, UsageLimits
from pydantic_ai.mcp import MCPToolset

agent = Agent(
    f"openai-chat:{os.environ['BARC_MODEL']}",
    instructions=Path(os.environ["BARC_INSTRUCTIONS_FILE"]).read_text("utf-8"),
    # By default, a tool that fails twice ends the run. Here the model reads the error and goes on.
    toolsets=[MCPToolset(os.environ["BARC_MCP_URL"], tool_error_behavior="failed")],
)
request = Path(os.environ["BARC_REQUEST_FILE"]).read_text("utf-8")
try:
    print(agent.run_sync(request, usage_limits=UsageLimits(request_limit=None)).output)  # barc has its own limits
except ModelAPIError as error:
    print(error, file=sys.stderr)
    sys.exit(75)  # an error, and not a harmless crash
