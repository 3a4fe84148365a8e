"""The MCP server. It keeps no state, so one serves every service of every attempt."""

from collections.abc import Callable
from typing import Any

from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from barc.serve.seat import EVERY_SERVICE, Seat

NAME = "workplace"  # an agent may be shown this, so it does not say what is being measured


def mcp_server(addressee: Callable[[Any], tuple[Seat, str]], instructions: str | None = None) -> Server[Any]:
    """`addressee` gives the seat and the service that a request is for."""

    async def list_tools(context: Any, _: object) -> types.ListToolsResult:
        seat, service = addressee(context)
        return types.ListToolsResult(tools=[types.Tool(**offer._asdict()) for offer in seat.offers(service)])

    async def call_tool(context: Any, asked: types.CallToolRequestParams) -> types.CallToolResult:
        seat, service = addressee(context)
        text, failed = await seat.call(service, asked.name, asked.arguments or {})
        # Text alone: given structured content too, some clients show the model only that.
        return types.CallToolResult(content=[types.TextContent(type="text", text=text)], is_error=failed)

    return Server(NAME, version="1", instructions=instructions, on_list_tools=list_tools, on_call_tool=call_tool)


async def serve_stdio(seat: Seat) -> None:
    """Every service as one server, until the client closes stdin."""
    server = mcp_server(lambda _: (seat, EVERY_SERVICE), seat.attempt.instructions)
    async with stdio_server() as (reading, writing):
        await server.run(reading, writing, server.create_initialization_options())
