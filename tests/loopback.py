"""A scripted model server on 127.0.0.1 that speaks each provider's wire format.

    with ModelServer(Say(calls=[("search", {"query": "x"})]), Say("Done.")) as server:
        client = connect(server.spec("openai-chat:local"))

A step is a Say, a Fail, or a function from the Seen request to one of them. The last step repeats. The preflight is
answered apart from the script, unless `preflight=False`. Call `use_dummy_credentials(monkeypatch)` first.
"""

import json
import os
import struct
import threading
import zlib
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from barc.models.spec import ModelSpec

KEY = "dummy-0123456789abcdef"
SIGNATURES = ("U0lHQUFB", "U0lHQkJC", "U0lHQ0ND")
INPUT, CACHED, OUTPUT = 1000, 400, 100
PREFLIGHT_TOOL = "get_room_number"

_KEYS = [f"{vendor}_API_KEY" for vendor in ("OPENAI", "ANTHROPIC", "GEMINI", "OPENROUTER", "DEEPSEEK", "AZURE_OPENAI")]
_VENDORS = ("OPENAI", "ANTHROPIC", "GEMINI", "GOOGLE", "CLOUDSDK", "OPENROUTER", "DEEPSEEK", "OLLAMA", "VLLM", "AZURE")


def use_dummy_credentials(monkeypatch):
    """With these set, no SDK looks for a real key, a metadata address or a proxy."""
    for name in list(os.environ):
        if name.startswith((*_VENDORS, "AWS_")) or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)
    for name in (*_KEYS, "AWS_SECRET_ACCESS_KEY", "CLOUDSDK_AUTH_ACCESS_TOKEN"):
        monkeypatch.setenv(name, KEY)
    settings = {
        "AWS_ACCESS_KEY_ID": "DUMMYACCESSKEYID",
        "AWS_REGION": "us-east-1",
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_CONFIG_FILE": os.devnull,
        "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
        "AZURE_TOKEN_CREDENTIALS": "EnvironmentCredential",
        "GOOGLE_APPLICATION_CREDENTIALS": os.devnull,
        "GOOGLE_CLOUD_PROJECT": "dummy-project",
    }
    for name, value in settings.items():
        monkeypatch.setenv(name, value)


@dataclass
class Say:
    text: str = ""
    calls: list = field(default_factory=list)  # of (tool, arguments); in OpenAI's formats, arguments may be raw text
    thinking: str = ""
    finish: str = ""  # the wire's own word, in place of the usual one
    input_tokens: int = INPUT
    written: int = 0  # to the cache, in the formats that tell


@dataclass
class Fail:
    status: int
    message: str = "It failed."
    code: str | None = None
    retry_after: float | None = None
    body: dict | str | None = None  # in place of the usual one


@dataclass
class Seen:
    path: str
    headers: dict
    body: dict

    @property
    def text(self):
        return json.dumps(self.body, ensure_ascii=False)

    @property
    def results(self):
        """Every tool result in the request, in order, as text."""
        return [result if isinstance(result, str) else json.dumps(result) for result in _results(self.body)]


class ModelServer:
    def __init__(self, *script, preflight=True, tls=None):
        self.script = script
        self.preflight = preflight
        self.seen = []
        self.closing = threading.Event()  # a step that waits on it is a model that never answers
        self._lock = threading.Lock()
        self._http = _Server(("127.0.0.1", 0), _Handler)
        self._http.owner = self
        if tls:
            self._http.socket = tls.wrap_socket(self._http.socket, server_side=True)
        self.root = f"{'https' if tls else 'http'}://127.0.0.1:{self._http.server_port}"
        self.url = f"{self.root}/v1"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.closing.set()
        self._http.shutdown()
        self._http.server_close()

    def spec(self, name="openai-chat:local", **fields):
        adds_version = name.startswith(("anthropic", "gemini", "azure", "bedrock", "vertex:gemini"))
        return ModelSpec(**{"name": name, "base_url": self.root if adds_version else self.url, **fields})

    def step_for(self, seen):
        if self.preflight and f'"{PREFLIGHT_TOOL}"' in seen.text:
            return Say(seen.results[0]) if seen.results else Say(calls=[(PREFLIGHT_TOOL, {"room": "Maple"})])
        with self._lock:
            step = self.script[min(len(self.seen), len(self.script) - 1)]
            self.seen.append(seen)
        return step(seen) if callable(step) else step


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *args):
        pass

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        seen = Seen(self.path, {name.lower(): value for name, value in self.headers.items()}, body)
        wire = next((wire for ending, wire in _WIRES.items() if urlsplit(self.path).path.endswith(ending)), None)
        if wire is None:
            return self._send(404, {"error": {"message": f"No route {self.path}"}}, {})
        step = self.server.owner.step_for(seen)
        if self.server.owner.closing.is_set():
            return None
        if isinstance(step, Fail):
            headers = {} if step.retry_after is None else {"retry-after": str(step.retry_after)}
            if wire is _bedrock and step.code:
                headers["x-amzn-errortype"] = step.code
            return self._send(step.status, step.body or _error(wire, step), headers)
        model = body.get("model") or self.path.rpartition("/")[2].partition(":")[0]
        reply = wire(step, model, f"{len(seen.results):04}")
        if body.get("stream") or ":streamGenerateContent" in self.path:
            return self._send(200, "".join(_STREAMS[wire](reply)), {"content-type": "text/event-stream"})
        if self.path.endswith("/converse-stream"):
            kind = "application/vnd.amazon.eventstream"
            return self._send(200, b"".join(_bedrock_events(reply)), {"content-type": kind})
        return self._send(200, reply, {})

    def _send(self, status, body, headers):
        data = body if isinstance(body, bytes) else (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        for name, value in {"content-type": "application/json", "content-length": len(data), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)


def _results(node):
    if isinstance(node, list):
        for item in node:
            yield from _results(item)
    elif isinstance(node, dict):
        if node.get("role") == "tool" or node.get("type") == "tool_result":
            yield node["content"]
        elif node.get("type") == "function_call_output":
            yield node["output"]
        elif "functionResponse" in node or "toolResult" in node:
            yield node.get("functionResponse") or node["toolResult"]
        else:
            yield from _results(list(node.values()))


def _raw(arguments):
    return arguments if isinstance(arguments, str) else json.dumps(arguments)


def _error(wire, fail):
    if wire is _bedrock:
        return {"message": fail.message}
    if wire is _gemini:
        return {"error": {"code": fail.status, "message": fail.message, "status": fail.code}}
    return {"type": "error", "error": {"message": fail.message, "type": fail.code or "error", "code": fail.code}}


def _chat(say, model, turn):
    message = {"role": "assistant", "content": say.text or None}
    if say.thinking:
        message["reasoning_content"] = say.thinking
        if model.startswith("openai/"):  # OpenRouter's way
            detail = {"type": "reasoning.encrypted", "data": SIGNATURES[0], "format": "openai-responses-v1"}
            message["reasoning_details"] = [detail]
    if say.calls:
        message["tool_calls"] = [
            {"id": f"call{turn}{i}", "type": "function", "function": {"name": tool, "arguments": _raw(arguments)}}
            for i, (tool, arguments) in enumerate(say.calls)
        ]
    finish = say.finish or ("tool_calls" if say.calls else "stop")
    return {
        "id": f"chat{turn}",
        "object": "chat.completion",
        "created": 1700000000,
        "model": model,
        "provider": "loopback",
        "choices": [{"index": 0, "finish_reason": finish, "message": message}],
        "usage": {
            "prompt_tokens": say.input_tokens,
            "prompt_tokens_details": {"cached_tokens": CACHED},
            "completion_tokens": OUTPUT,
            "total_tokens": say.input_tokens + OUTPUT,
        },
    }


def _chat_events(reply):
    [choice] = reply["choices"]
    calls = [{"index": index, **call} for index, call in enumerate(choice["message"].get("tool_calls", []))]
    delta = {"index": 0, "finish_reason": choice["finish_reason"], "delta": {**choice["message"], "tool_calls": calls}}
    yield f"data: {json.dumps({**reply, 'object': 'chat.completion.chunk', 'choices': [delta]})}\n\n"
    yield "data: [DONE]\n\n"


def _responses(say, model, turn):
    output = []
    if say.thinking:
        summary = [{"type": "summary_text", "text": say.thinking}]
        output.append({"type": "reasoning", "id": f"rs_{turn}", "summary": summary, "encrypted_content": SIGNATURES[0]})
    if say.text:
        content = [{"type": "output_text", "text": say.text, "annotations": []}]
        output.append({"type": "message", "id": f"msg_{turn}", "role": "assistant", "content": content})
    for i, (tool, arguments) in enumerate(say.calls):
        ids = {"id": f"fc_{turn}{i}", "call_id": f"call{turn}{i}"}
        namespace, _, name = tool.rpartition("/")
        named = {"name": name, **({"namespace": namespace} if namespace else {})}
        output.append({"type": "function_call", **ids, **named, "arguments": _raw(arguments)})
    return {
        "id": f"resp_{turn}",
        "object": "response",
        "created_at": 1700000000,
        "model": model,
        "status": "incomplete" if say.finish else "completed",
        "incomplete_details": {"reason": say.finish} if say.finish else None,
        "parallel_tool_calls": True,
        "tool_choice": "auto",
        "tools": [],
        "output": output,
        "usage": {
            "input_tokens": say.input_tokens,
            "input_tokens_details": {"cached_tokens": CACHED, "cache_write_tokens": say.written},
            "output_tokens": OUTPUT,
            "output_tokens_details": {"reasoning_tokens": 60},
            "total_tokens": say.input_tokens + OUTPUT,
        },
    }


def _event(kind, **data):
    return f"event: {kind}\ndata: {json.dumps({'type': kind, **data})}\n\n"


def _responses_events(reply):
    yield _event("response.created", response={**reply, "output": [], "status": "in_progress"})
    for index, item in enumerate(reply["output"]):
        yield _event("response.output_item.added", output_index=index, item=item)
        for part in item.get("content", []):
            yield _event("response.output_text.delta", item_id=item["id"], output_index=index, delta=part["text"])
        yield _event("response.output_item.done", output_index=index, item={**item, "status": "completed"})
    yield _event("response.completed", response=reply)


def _anthropic(say, model, turn):
    content = []
    if say.thinking:
        content += [
            {"type": "thinking", "thinking": say.thinking, "signature": SIGNATURES[0]},
            {"type": "redacted_thinking", "data": SIGNATURES[1]},
            {"type": "thinking", "thinking": "And so.", "signature": SIGNATURES[2]},
        ]
    if say.text:
        content.append({"type": "text", "text": say.text})
    for i, (tool, arguments) in enumerate(say.calls):
        content.append({"type": "tool_use", "id": f"toolu_{turn}{i}", "name": tool, "input": arguments})
    usage = {
        "input_tokens": say.input_tokens - CACHED - say.written,
        "cache_read_input_tokens": CACHED,
        "cache_creation_input_tokens": say.written,
        "output_tokens": OUTPUT,
    }
    return {
        "id": f"msg_{turn}",
        "type": "message",
        "role": "assistant",
        "model": model,
        "stop_reason": say.finish or ("tool_use" if say.calls else "end_turn"),
        "content": content,
        "usage": usage,
    }


def _anthropic_events(reply):
    """Anthropic's SDK streams whenever a response could be long."""
    yield _event("message_start", message={**reply, "content": [], "stop_reason": None})
    for index, block in enumerate(reply["content"]):
        start, deltas = dict(block), []
        for part in block.keys() & {"text"} or [part for part in ("thinking", "signature") if part in block]:
            start[part] = ""
            deltas.append({"type": f"{part}_delta", part: block[part]})
        if "input" in block:
            start["input"] = {}
            deltas.append({"type": "input_json_delta", "partial_json": _raw(block["input"])})
        yield _event("content_block_start", index=index, content_block=start)
        yield from (_event("content_block_delta", index=index, delta=delta) for delta in deltas)
        yield _event("content_block_stop", index=index)
    yield _event("message_delta", delta={"stop_reason": reply["stop_reason"]}, usage={"output_tokens": OUTPUT})
    yield _event("message_stop")


def _gemini(say, model, turn):
    parts = [{"text": say.text}] if say.text else []
    parts += [{"functionCall": {"name": tool, "args": arguments}} for tool, arguments in say.calls]
    if say.thinking and parts:
        parts[0]["thoughtSignature"] = SIGNATURES[0]
    if say.thinking:
        parts.insert(0, {"text": say.thinking, "thought": True})
    return {
        "modelVersion": model,
        "responseId": f"gemini{turn}",
        "candidates": [{"finishReason": say.finish or "STOP", "content": {"role": "model", "parts": parts}}],
        "usageMetadata": {
            "promptTokenCount": say.input_tokens,
            "cachedContentTokenCount": CACHED,
            "candidatesTokenCount": OUTPUT - 60,
            "thoughtsTokenCount": 60,
            "totalTokenCount": say.input_tokens + OUTPUT,
        },
    }


def _bedrock(say, model, turn):
    content = []
    if say.thinking:
        content.append({"reasoningContent": {"reasoningText": {"text": say.thinking, "signature": SIGNATURES[0]}}})
    if say.text:
        content.append({"text": say.text})
    for i, (tool, arguments) in enumerate(say.calls):
        content.append({"toolUse": {"toolUseId": f"tooluse_{turn}{i}", "name": tool, "input": arguments}})
    return {
        "output": {"message": {"role": "assistant", "content": content}},
        "stopReason": say.finish or ("tool_use" if say.calls else "end_turn"),
        "usage": {
            "inputTokens": say.input_tokens - CACHED - say.written,
            "cacheReadInputTokens": CACHED,
            "cacheWriteInputTokens": say.written,
            "outputTokens": OUTPUT,
            "totalTokens": say.input_tokens + OUTPUT,
        },
        "metrics": {"latencyMs": 1},
    }


def _bedrock_events(reply):
    def event(kind, **data):
        pairs = ((":message-type", "event"), (":event-type", kind))
        headers = b"".join(
            struct.pack(f">B{len(name)}sBH", len(name), name.encode(), 7, len(value)) + value.encode()
            for name, value in pairs
        )
        payload = json.dumps(data).encode()
        prelude = struct.pack(">II", 16 + len(headers) + len(payload), len(headers))
        frame = prelude + zlib.crc32(prelude).to_bytes(4) + headers + payload
        return frame + zlib.crc32(frame).to_bytes(4)

    yield event("messageStart", role="assistant")
    for index, block in enumerate(reply["output"]["message"]["content"]):
        if use := block.get("toolUse"):
            start = {"toolUse": {"toolUseId": use["toolUseId"], "name": use["name"]}}
            yield event("contentBlockStart", contentBlockIndex=index, start=start)
            deltas = [{"toolUse": {"input": _raw(use["input"])}}]
        elif reasoning := block.get("reasoningContent"):
            deltas = [{"reasoningContent": {part: text}} for part, text in reasoning["reasoningText"].items()]
        else:
            deltas = [block]
        yield from (event("contentBlockDelta", contentBlockIndex=index, delta=delta) for delta in deltas)
        yield event("contentBlockStop", contentBlockIndex=index)
    yield event("messageStop", stopReason=reply["stopReason"])
    yield event("metadata", usage=reply["usage"], metrics=reply["metrics"])


_STREAMS = {
    _chat: _chat_events,
    _responses: _responses_events,
    _anthropic: _anthropic_events,
    _gemini: lambda reply: [f"data: {json.dumps(reply)}\n\n"],
}
_WIRES = {
    "/chat/completions": _chat,
    "/responses": _responses,
    "/messages": _anthropic,
    "awPredict": _anthropic,  # Vertex's :rawPredict and :streamRawPredict
    ":generateContent": _gemini,
    ":streamGenerateContent": _gemini,
    "/converse": _bedrock,
    "/converse-stream": _bedrock,
}
