#!/usr/bin/env python3
"""Usage: $service tools | $service call TOOL ['JSON']"""

import json
import sys
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

URL = "$url"
HEADERS = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}


def ask(method: str, params: dict[str, Any]) -> Any:
    body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}).encode()
    with build_opener(ProxyHandler({})).open(Request(URL, body, HEADERS), timeout=120) as response:
        answer = json.load(response)
    return answer["result"] if "result" in answer else sys.exit(answer["error"]["message"])


def main(words: list[str]) -> int | str | None:
    if words == ["tools"]:
        print(*(json.dumps(tool) for tool in ask("tools/list", {})["tools"]), sep="\n")
        return 0
    if words[:1] != ["call"] or len(words) not in (2, 3):
        return __doc__
    result = ask("tools/call", {"name": words[1], "arguments": json.loads(words[2]) if words[2:] else {}})
    print(result["content"][0]["text"])
    return int(result.get("isError", False))


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except ValueError as error:
        sys.exit(f"The arguments are not JSON: {error}")
    except OSError as error:
        sys.exit(f"{URL}: {error}")
