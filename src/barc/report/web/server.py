"""The viewer over HTTP, on loopback, and closed to every page but its own."""

import re
import socket
from collections.abc import Callable

import uvicorn
from pydantic import TypeAdapter, ValidationError
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware, RequestResponseEndpoint
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from barc.errors import BarcError
from barc.report.text import printable
from barc.report.web.viewer import Viewer

HOST = "127.0.0.1"
OWN_HEADER = "x-barc"  # another site can add a header only with the server's leave, which it never gives
LONGEST_POST = 1_000_000
_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?")
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def serve(viewer: Viewer, port: int, announce: Callable[[str], None]) -> None:
    try:
        listening = socket.create_server((HOST, port))
    except OSError as error:
        raise BarcError(f"Port {port} cannot be used ({error.strerror}). Choose another with --port.") from error
    with listening:
        announce(f"http://{HOST}:{listening.getsockname()[1]}/")
        uvicorn.Server(uvicorn.Config(application(viewer), log_level="warning", ws="none")).run([listening])


def application(viewer: Viewer) -> Starlette:
    """Every handler runs on the event loop's one thread, which owns the connections to the run files."""

    async def document(request: Request) -> Response:
        return HTMLResponse(viewer.document())

    async def progress(request: Request) -> Response:
        return JSONResponse(viewer.progress())

    async def grid(request: Request) -> Response:
        return JSONResponse(viewer.grid())

    async def page(request: Request) -> Response:
        return JSONResponse(viewer.page(request.path_params["view"], request.query_params))

    async def post(request: Request) -> Response:
        try:
            fields = TypeAdapter(dict[str, str]).validate_json(await request.body())
        except ValidationError:
            raise BarcError("A form is a JSON object of texts.") from None
        viewer.post(request.path_params["form"], fields)
        return JSONResponse(None)

    async def refused(request: Request, error: Exception) -> Response:
        # Not a failed request, which browsers log: the page shows the reason.
        return JSONResponse({"problem": printable(str(error))})

    routes = [
        Route("/", document),
        Route("/progress", progress),
        Route("/grid", grid),
        Route("/page/{view}", page),
        Route("/form/{form}", post, methods=["POST"]),
    ]
    guard = Middleware(BaseHTTPMiddleware, dispatch=_guard)
    return Starlette(routes=routes, middleware=[guard], exception_handlers={BarcError: refused})


async def _guard(request: Request, answer: RequestResponseEndpoint) -> Response:
    """Any site may link to the page itself. All else must be asked for by that page."""
    host, length = request.headers.get("host", ""), request.headers.get("content-length", "")
    is_own = OWN_HEADER in request.headers and request.headers.get("origin") in (None, f"http://{host}")
    if not _LOOPBACK.fullmatch(host) or not (is_own or request.scope["path"] == "/"):
        response: Response = PlainTextResponse("The viewer answers only its own page.", 403)
    elif request.method == "POST" and not (length.isdecimal() and int(length) <= LONGEST_POST):
        response = PlainTextResponse("This form is too long.", 413)
    else:
        response = await answer(request)
    response.headers.update(_HEADERS)
    return response
