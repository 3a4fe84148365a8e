"""Tools at a URL that is known beforehand, as a container's must be."""

from dataclasses import dataclass

from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from barc.serve.host import ADDRESSEE, Host
from barc.serve.seat import EVERY_SERVICE, Seat

MCP_PATH = "/mcp"


def add_fixed_route(host: Host, seat: Seat) -> None:
    """It still answers once the attempt has ended: a gateway would take a 404 for a lost server."""
    host.router.routes.append(Route(MCP_PATH, _Endpoint(host, seat), methods=["POST"]))


@dataclass
class _Endpoint:
    host: Host
    seat: Seat

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self.host.manager.handle_request({**scope, ADDRESSEE: (self.seat, EVERY_SERVICE)}, receive, send)
