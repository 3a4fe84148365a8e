"""One HTTP server for any number of attempts, each behind its own token."""

import asyncio
import logging
import secrets
import socket
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass

import uvicorn
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecurityMiddleware, TransportSecuritySettings
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, Router
from starlette.types import Receive, Scope, Send

from barc.errors import BarcError
from barc.serve.protocol import mcp_server
from barc.serve.seat import EVERY_SERVICE, Seat

LOOPBACK = "127.0.0.1"
LOCAL_NAMES = (LOOPBACK, "localhost", "[::1]")
ANY_NAME = "*"  # for a container whose names are not known beforehand. Origin is checked all the same
ADDRESSEE = "barc.addressee"


@dataclass(frozen=True)
class Address:
    """Where one attempt is served."""

    token: str
    url: str  # of every service as one server
    services: dict[str, str]

    def client_configuration(self) -> dict[str, dict[str, dict[str, str]]]:
        return {"mcpServers": {name: {"type": "http", "url": url} for name, url in self.services.items()}}


class Host:
    """An ASGI application. Further routes may be added to its router, and get the same checks of Host and Origin."""

    def __init__(self, url: str, names: Sequence[str]) -> None:
        self.url = url
        self._seats: dict[str, Seat] = {}
        self._any_name = ANY_NAME in names
        hosts = [f"{name}{port}" for name in (*LOCAL_NAMES, *names) if name != ANY_NAME for port in ("", ":*")]
        origins = [f"{scheme}://{host}" for host in hosts for scheme in ("http", "https")]
        self._guard = TransportSecurityMiddleware(
            TransportSecuritySettings(allowed_hosts=hosts, allowed_origins=origins)
        )
        server = mcp_server(lambda context: context.request.scope[ADDRESSEE])
        self.manager = StreamableHTTPSessionManager(server, stateless=True, json_response=True)
        endpoint = _Endpoint(self._seats, self.manager)
        routes = [Route(path, endpoint) for path in ("/a/{token}/mcp", "/a/{token}/{service}/mcp")]
        self.router = Router(routes, redirect_slashes=False)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = [(k, LOOPBACK.encode() if k == b"host" and self._any_name else v) for k, v in scope["headers"]]
        refusal = await self._guard.validate_request(Request({**scope, "headers": headers}))
        await (refusal or self.router)(scope, receive, send)

    def admit(self, seat: Seat) -> Address:
        token = secrets.token_hex(16)
        self._seats[token] = seat
        base = f"{self.url}/a/{token}"
        return Address(token, f"{base}/mcp", {name: f"{base}/{name}/mcp" for name in seat.services})

    def dismiss(self, address: Address) -> None:
        self._seats.pop(address.token, None)


@dataclass
class _Endpoint:
    seats: dict[str, Seat]
    manager: StreamableHTTPSessionManager

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        seat, service = self.seats.get(scope["path_params"]["token"]), scope["path_params"].get("service")
        if seat is None or seat.is_over or (service and service not in seat.services):
            await Response("Not Found", 404)(scope, receive, send)
        elif scope["method"] != "POST":  # nothing is ever pushed, so there is no stream to open
            await Response("Method Not Allowed", 405, {"Allow": "POST"})(scope, receive, send)
        else:
            await self.manager.handle_request({**scope, ADDRESSEE: (seat, service or EVERY_SERVICE)}, receive, send)


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # Ctrl-C is for whoever opened the host


@asynccontextmanager
async def open_host(interface: str = LOOPBACK, port: int = 0, names: Sequence[str] = ()) -> AsyncIterator[Host]:
    """`names` are those by which other machines call this one. The first goes into the URLs."""
    try:
        family = socket.AF_INET6 if ":" in interface else socket.AF_INET
        listener = socket.create_server((interface, port), family=family, backlog=2048)
    except (OSError, UnicodeError) as error:
        raise BarcError(f"Cannot listen on {interface}, port {port}: {error}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    own = {"0.0.0.0": LOOPBACK, "::": "[::1]"}.get(interface, f"[{interface}]" if ":" in interface else interface)
    names = [*names, own]
    first = next(name for name in names if name != ANY_NAME)
    host = Host(f"http://{first}:{listener.getsockname()[1]}", names)
    # A client that is killed in mid-request is routine here.
    logging.getLogger("mcp").setLevel(logging.CRITICAL)
    config = uvicorn.Config(host, lifespan="off", ws="none", log_config=None, access_log=False, timeout_keep_alive=3600)
    config.timeout_graceful_shutdown = 1
    server, ready = _Server(config), asyncio.Event()

    async def serve() -> None:  # a task of its own, or the SDK's task group would wrap the caller's errors
        async with host.manager.run():
            ready.set()
            await server.serve([listener])

    serving = asyncio.create_task(serve())
    try:
        await ready.wait()
        yield host
    finally:
        server.should_exit = True
        await serving
