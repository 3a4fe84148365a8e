"""The floor: dictionaries, posted with the HTTP library that the SDK uses."""

import asyncio
import json

import httpx2

from benchmarks.clients import MODEL, Episode, given, print_cpu


async def play(url: str, episodes: list[Episode]) -> None:
    async with httpx2.AsyncClient(base_url=url, trust_env=False) as client:
        for episode in episodes:
            tools = [{"type": "function", "function": tool} for tool in episode["tools"]]
            messages = [
                {"role": "system", "content": episode["instructions"]},
                {"role": "user", "content": episode["request"]},
            ]
            for step in [*episode["calls"], None]:
                body = {"model": MODEL, "messages": messages, "tools": tools}
                reply = await client.post("/chat/completions", json=body)
                messages.append(said := reply.raise_for_status().json()["choices"][0]["message"])
                if step:
                    [call] = said["tool_calls"]
                    assert json.loads(call["function"]["arguments"]) == step["arguments"]
                    messages.append({"role": "tool", "tool_call_id": call["id"], "content": step["result"]})


if __name__ == "__main__":
    url, episodes = given()
    print_cpu(lambda rounds: asyncio.run(play(url, episodes * rounds)))
