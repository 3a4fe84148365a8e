"""barc serve --control prints a URL and a token. Then: python mcp_client.py URL TOKEN TASK"""

import asyncio
import sys

import httpx2
import mcp


async def main(url, token, task):
    control = httpx2.Client(base_url=url, headers={"Authorization": f"Bearer {token}"}, timeout=60)
    attempt = control.post("attempts", json={"task": task}).raise_for_status().json()
    print(attempt["instructions"], attempt["request"], sep="\n")  # what your agent is told
    async with mcp.Client(attempt["url"]) as workplace:  # and where it works
        print([tool.name for tool in (await workplace.list_tools()).tools])
        print((await workplace.call_tool("mail_search", {"query": "Omar"})).content[0].text)
    print(control.post(f"attempts/{attempt['id']}/finish", json={"reply": "Are you sure?"}).json()["outcome"])


asyncio.run(main(*sys.argv[1:]))
