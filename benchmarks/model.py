"""python -m benchmarks.model EPISODES LATENCY: a scripted Chat Completions server on loopback.

It refuses a request that lacks a tool or the last call's exact result, so no client can do less than the others.
"""

import asyncio
import json
import re
import resource
import sys
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, build_opener

Json = dict[str, Any]


class Refused(Exception):
    pass


class Model:
    def __init__(self, episodes: list[Json], latency: float) -> None:
        self._episodes = {each["request"]: each for each in episodes}
        self._latency = latency
        self._ids = count()
        self._waiting = 0
        self._counts = _no_counts()

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            while head := await reader.readuntil(b"\r\n\r\n"):
                length = re.search(rb"(?i)content-length: *(\d+)", head)
                status, answer = await self._answer(await reader.readexactly(int(length[1])) if length else b"")
                body = json.dumps(answer).encode()
                start = f"HTTP/1.1 {status}\r\ncontent-type: application/json\r\ncontent-length: {len(body)}\r\n\r\n"
                writer.write(start.encode() + body)
                await writer.drain()
        writer.close()

    async def _answer(self, body: bytes) -> tuple[str, Json]:
        if not body:
            counts, self._counts = self._counts, _no_counts()
            return "200 OK", counts
        request = json.loads(body)
        try:
            message = await self._message(request)
        except Refused as refusal:
            return "400 Bad Request", {"error": {"message": str(refusal)}}
        choice = {"index": 0, "message": message, "finish_reason": "stop" if message["content"] else "tool_calls"}
        usage = {"prompt_tokens": len(body) // 4, "completion_tokens": 30, "total_tokens": len(body) // 4 + 30}
        about = {"id": f"chatcmpl-{next(self._ids)}", "object": "chat.completion", "created": 1}
        return "200 OK", about | {"model": request["model"], "choices": [choice], "usage": usage}

    async def _message(self, request: Json) -> Json:
        asked = next(_text(each) for each in request["messages"] if each["role"] == "user")
        results = [each for each in request["messages"] if each["role"] == "tool"]
        tools = [each["function"]["name"] for each in request["tools"]]
        episode = self._episodes.get(asked)
        if episode is None:  # barc's preflight
            return _say(_text(results[0])) if results else self._call(tools[0], {"room": "Maple"})
        if sorted(tools) != sorted(each["name"] for each in episode["tools"]):
            raise Refused("These are not the episode's tools.")
        if results and _text(results[-1]) != episode["calls"][len(results) - 1]["result"]:
            raise Refused(f"This is not the recorded result: {_text(results[-1])[:300]}")
        await self._think()
        if len(results) < len(episode["calls"]):
            call = episode["calls"][len(results)]
            return self._call(call["tool"], call["arguments"])
        self._counts["finished"] += 1
        return _say(episode["reply"])

    async def _think(self) -> None:
        counts = self._counts
        self._waiting += 1
        counts["began"] = counts["began"] or time.time()
        counts["requests"] += 1
        counts["at_once"] = max(counts["at_once"], self._waiting)
        await asyncio.sleep(self._latency)
        self._waiting -= 1

    def _call(self, tool: str, arguments: Json) -> Json:
        function = {"name": tool, "arguments": json.dumps(arguments)}
        call = {"id": f"call_{next(self._ids)}", "type": "function", "function": function}
        return {"role": "assistant", "content": None, "tool_calls": [call]}


def counts_at(url: str, finished: int) -> Json:
    """What the server has counted since it was last asked, which must be so many whole attempts."""
    with build_opener(ProxyHandler({})).open(url) as reply:
        counts: Json = json.load(reply)
    if counts["finished"] != finished:
        sys.exit(f"The model saw {counts['finished']} attempts through, and not {finished}.")
    return counts


def _no_counts() -> Json:
    return {"finished": 0, "requests": 0, "at_once": 0, "began": 0}


def _say(text: str) -> Json:
    return {"role": "assistant", "content": text}


def _text(message: Json) -> str:
    content = message["content"]
    return content if isinstance(content, str) else "".join(part["text"] for part in content)


async def _main(episodes: str, latency: str) -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(8192, most_files) if most_files > 0 else 8192, most_files))
    model = Model(json.loads(Path(episodes).read_text("utf-8")), float(latency))
    server = await asyncio.start_server(model.serve, "127.0.0.1", 0, backlog=4096)
    print(f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1", flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(_main(*sys.argv[1:]))
