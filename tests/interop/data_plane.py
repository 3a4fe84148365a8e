"""Drives `barc serve --agentenv` with AgentEnv's own client. `tests.outside.offline` starts this."""

import asyncio
import base64
import json
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from agentenv_protocol import DataPart, FilePart, TextPart, ToolSession, client

MAIL = {"to": ["omar.reyes@crumb.example"], "subject": "Hello", "body": "Hello"}


async def drive(base, bundle, packed):
    verifier = {}
    exec((bundle / "artifacts/verifier/verify.py").read_text(), verifier)
    silent = SimpleNamespace(turns=[])

    async def add(*orders):
        await client.add_data(base, [DataPart(data=each) if isinstance(each, dict) else each for each in orders])
        return (await client.get_data(base)).parts[0].data

    card = await client.get_card(base)
    assert (card["name"], len(card["capabilities"]["operations"])) == ("localhost", 3)

    await client.reset_data(base)
    state = await add(FilePart(file={"bytes": base64.b64encode(packed.read_bytes()).decode()}))
    assert not state["over"] and not {"task", "outcome"} & state.keys()
    with pytest.raises(RuntimeError, match="neither called a tool nor replied"):
        await verifier["verify"](f"{base}/mcp", silent)

    async with ToolSession(mcp_url=f"{base}/mcp") as session:
        await add(TextPart(text='{"task": "office/price-list"}'))
        assert (await session.call_tool("mail_send", MAIL)).isError  # under --rights read
        for bad, cause in [
            ({"reply": 1}, "Send"),
            (TextPart(text="hello"), "Send"),
            ({"task": "office/nothing"}, "no task"),
            (FilePart(file={"bytes": "aGVsbG8="}), "damaged"),
            (FilePart(file={"uri": (bundle / "README.md").as_uri()}), "damaged"),
            (FilePart(file={"uri": f"{base}/task.jsonl.gz"}), "fetches nothing"),
        ]:
            with pytest.raises(RuntimeError, match=cause):
                await add({"end": True}, bad)
        state = await add({"reply": "I could not."})
        assert (state["over"], state["task"], state["earlier_attempts"]) == (True, "office/price-list", 1)
        assert "has ended" in (await session.call_tool("mail_search", {"query": "Omar"})).text
        with pytest.raises(RuntimeError, match="reset or restarted"):
            await verifier["verify"](f"{base}/mcp", silent)

        await client.reset_data(base)
        assert not (await session.call_tool("mail_search", {"query": "Omar"})).isError


if __name__ == "__main__":
    command = [Path(sys.executable).with_name("barc"), "serve", "--agentenv", *sys.argv[3:]]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            asyncio.run(drive(json.loads(server.stdout.readline())["url"], *map(Path, sys.argv[1:3])))
        finally:
            server.terminate()
    sys.exit(server.returncode)
