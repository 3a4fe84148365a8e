"""The control API: a program in any language starts attempts, finishes them and gets their verdicts."""

import secrets
from collections.abc import Awaitable, Callable
from typing import Any, Protocol, TypeVar

from mcp.server.transport_security import DEFAULT_MAX_REQUEST_BODY_SIZE, RequestBodyLimitMiddleware
from pydantic import ValidationError
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Mount, Route

from barc.errors import BarcError
from barc.world.value import Value

PATH = "/control"

_V = TypeVar("_V", bound=Value)
_Handler = Callable[[Request], Awaitable[JSONResponse]]


class UnknownAttempt(BarcError):
    pass


class Controlled(Protocol):
    def tasks(self) -> list[str]: ...

    def start(self, task: str, player: str) -> dict[str, Any]: ...

    async def finish(self, attempt: str, reply: str) -> dict[str, Any]: ...


class _Start(Value):
    task: str
    player: str = ""


class _Finish(Value):
    reply: str


def control_routes(controlled: Controlled, token: str) -> Mount:
    async def tasks(_: Request) -> JSONResponse:
        return JSONResponse({"tasks": controlled.tasks()})

    async def start(request: Request) -> JSONResponse:
        asked = await _body(request, _Start)
        return JSONResponse(controlled.start(asked.task, asked.player), 201)

    async def finish(request: Request) -> JSONResponse:
        asked = await _body(request, _Finish)
        return JSONResponse(await controlled.finish(request.path_params["id"], asked.reply))

    def guarded(handler: _Handler) -> _Handler:
        async def answer(request: Request) -> JSONResponse:
            given = request.headers.get("authorization", "")
            if not secrets.compare_digest(given.encode(), f"Bearer {token}".encode()):
                return JSONResponse({"error": "Send the control token, as `Authorization: Bearer TOKEN`."}, 401)
            try:
                return await handler(request)
            except BarcError as error:
                return JSONResponse({"error": str(error)}, 404 if isinstance(error, UnknownAttempt) else 400)

        return answer

    routes = [
        Route("/tasks", guarded(tasks)),
        Route("/attempts", guarded(start), methods=["POST"]),
        Route("/attempts/{id}/finish", guarded(finish), methods=["POST"]),
    ]
    return Mount(
        PATH, routes=routes, middleware=[Middleware(RequestBodyLimitMiddleware, DEFAULT_MAX_REQUEST_BODY_SIZE)]
    )


async def _body(request: Request, shape: type[_V]) -> _V:
    try:
        return shape.model_validate_json(await request.body())
    except ValidationError as error:
        first = error.errors()[0]
        where = "".join(f"`{name}`: " for name in first["loc"])
        raise BarcError(f"{where}{first['msg']}. Send a JSON object with {', '.join(shape.model_fields)}.") from None
