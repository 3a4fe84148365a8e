"""An OpenAI Agents SDK agent, tested over MCP. It needs openai-agents.

barc run --agent 'command:python examples/agents/openai_agent.py' --model openai:NAME --suite quick
"""

import asyncio
import os
import sys
from pathlib import Path

from agents import Agent, Runner, set_tracing_disabled
from agents.mcp import MCPServerStreamableHttp
from openai import APIError

set_tracing_disabled(True)  # or each attempt is uploaded to OpenAI, whichever server has the model


async def main():
    server = {"url": os.environ["BARC_MCP_URL"]}
    async with MCPServerStreamableHttp(server, cache_tools_list=True, client_session_timeout_seconds=60) as workplace:
        agent = Agent(
            name="Assistant",
            model=os.environ["BARC_MODEL"],
            instructions=Path(os.environ["BARC_INSTRUCTIONS_FILE"]).read_text("utf-8"),
            mcp_servers=[workplace],
        )
        request = Path(os.environ["BARC_REQUEST_FILE"]).read_text("utf-8")
        print((await Runner.run(agent, request, max_turns=None)).final_output)  # barc has its own limits


try:
    asyncio.run(main())
except APIError as error:
    print(error, file=sys.stderr)
    sys.exit(75)  # an error, and not a harmless crash
