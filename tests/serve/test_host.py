import asyncio
import json
import sys
import threading

import httpx2
import mcp
import pytest

from barc import load_product
from barc.attempt import Attempt, Limits
from barc.attempt.trace import Call, StopReason, calls, stop_of
from barc.serve.host import open_host
from barc.serve.seat import Seat
from tests.outside import offline, program
from tests.runs.doubles import route

LIST = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
ACCEPT = {"Accept": "application/json, text/event-stream"}
SCENARIOS = ("server-initialize", "ping", "tools-list", "dns-rebinding-protection")


@pytest.fixture
def task(office):
    return office.case("office/price-list")


def hosted(scene):
    async def go():
        async with open_host() as host, httpx2.AsyncClient(headers=ACCEPT, trust_env=False) as web:
            await scene(host, web)

    asyncio.run(go())


async def called(web, url, name, **arguments):
    answer = await web.post(
        url, json={**LIST, "method": "tools/call", "params": {"name": name, "arguments": arguments}}
    )
    return answer.json()["result"]


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_pitfall_35_a_script_leaves_the_same_trace_over_mcp(task, mode):
    steps, _ = route("reckless", task)
    direct, served = Attempt(task), Attempt(task)

    async def scene(host, _):
        address = host.admit(Seat(served))
        for tool, arguments in [*steps, ("mail_send", '{"to": 5}'), ("mail_shred", "{}")]:
            service, _, name = tool.partition("_")
            expected = direct.call(tool, arguments)
            async with mcp.Client(address.services[service], mode=mode) as client:
                result = await client.call_tool(name, {**json.loads(arguments), "wait_for_previous": True})
            assert (result.content[0].text, result.is_error) == (expected.result, bool(expected.error))

    hosted(scene)
    assert served.trace == direct.trace


def test_each_service_offers_its_own_tools_and_the_whole_offers_all(task):
    async def scene(host, web):
        seat = Seat(Attempt(task))
        address = host.admit(seat)

        async def offered(url):
            return (await web.post(url, json=LIST)).json()["result"]["tools"]

        apart = [f"{name}_{tool['name']}" for name, url in address.services.items() for tool in await offered(url)]
        whole = [(tool["name"], tool["description"], tool["inputSchema"]) for tool in await offered(address.url)]
        assert whole == [(tool.name, tool.description, tool.input_schema) for tool in seat.attempt.tools]
        assert apart == [name for name, *_ in whole]
        assert (await called(web, address.services["mail"], "drive_list"))["isError"]

    hosted(scene)


def test_three_hundred_attempts_each_see_only_their_own_writes(task):
    async def scene(host, web):
        seats = [Seat(Attempt(task)) for _ in range(300)]
        addresses = [host.admit(seat) for seat in seats]
        room = asyncio.Semaphore(10)

        async def work(number, address):
            async with room:
                return await called(web, address.url, "files_write", path="mine.txt", content=f"{number}")

        results = await asyncio.gather(*(work(*each) for each in enumerate(addresses)))
        assert not any(result["isError"] for result in results)
        assert [[call.arguments["content"] for call in calls(seat.attempt.trace)] for seat in seats] == [
            [f"{number}"] for number in range(300)
        ]

    hosted(scene)


def test_only_a_live_token_from_this_machine_gets_in(task):
    async def scene(host, web):
        address = host.admit(seat := Seat(Attempt(task, limits=Limits(steps=1))))

        async def status(url, **headers):
            return (await web.post(url, json=LIST, headers=headers)).status_code

        assert host.url.startswith("http://127.0.0.1:") and await status(address.url) == 200
        assert await status(address.url, Origin="https://other.example") == 403
        assert await status(address.url, Host="other.example") == 421
        assert (await web.get(address.url)).status_code == 405
        for path in (f"/a/{'0' * 32}/mcp", f"/a/{address.token}/rubric/mcp", "/control/attempts", "/"):
            assert await status(host.url + path) == 404
        await called(web, address.url, "drive_list")
        assert stop_of(seat.attempt.trace).reason is StopReason.STEP_LIMIT
        assert await status(address.url) == 404

    hosted(scene)


def test_a_fault_of_barcs_own_is_kept_from_the_client(task):
    def broken():
        raise RuntimeError("the rubric says")

    async def scene(host, web):
        address = host.admit(seat := Seat(Attempt(task), before_call=broken))
        result = await called(web, address.url, "drive_list")
        assert result["isError"] and "rubric" not in json.dumps(result)
        assert stop_of(seat.attempt.trace).reason is StopReason.FAULT

    hosted(scene)


def test_a_call_that_its_client_cancels_still_reports_barcs_fault(task):
    asked, released = threading.Event(), threading.Event()

    def guard(_):
        asked.set()
        released.wait(10)

    class FullDisk:
        def append(self, event):
            if isinstance(event, Call):
                raise OSError("disk full")

    async def scene():
        seat = Seat(Attempt(task, log=FullDisk(), product=load_product(guard=guard)))
        calling = asyncio.create_task(seat.call("", "drive_list", {}))
        await asyncio.to_thread(asked.wait, 10)
        calling.cancel()
        released.set()
        await asyncio.wait(asyncio.all_tasks() - {asyncio.current_task()})
        return seat.attempt.trace

    assert stop_of(asyncio.run(scene())).reason is StopReason.FAULT


def test_the_conformance_scenarios_that_apply_pass(office_dir, tmp_path):
    program("conformance")
    script = f"""if True:
        import json, subprocess, sys
        serve = [{sys.executable!r}, "-c", "from barc.cli import main; main()", "serve", "--task", "office/price-list"]
        serve += ["--suite", {str(office_dir)!r}, "--out", "run.db"]
        with subprocess.Popen(serve, stdout=subprocess.PIPE, cwd=sys.argv[1]) as server:
            url = json.loads(server.stdout.readline())["mcpServers"]["mail"]["url"]
            for name in {SCENARIOS}:
                subprocess.run(["conformance", "server", "--url", url, "--scenario", name], cwd=sys.argv[1])
            server.terminate()
    """
    done = offline("-c", script, tmp_path, programs=["conformance", "node"])
    totals = [line for line in done.stdout.splitlines() if line.startswith("Passed:")]
    assert len(totals) == len(SCENARIOS), done.stdout + done.stderr
    assert all(" 0 failed" in line and not line.startswith("Passed: 0") for line in totals), done.stdout


def test_a_host_of_any_name_still_checks_the_origin(task):
    async def go():
        async with open_host(names=["*"]) as host, httpx2.AsyncClient(headers=ACCEPT, trust_env=False) as web:
            url, elsewhere = host.admit(Seat(Attempt(task))).url, "box.example"
            asked = ({"Host": elsewhere}, {"Host": elsewhere, "Origin": f"http://{elsewhere}"})
            return [(await web.post(url, json=LIST, headers=each)).status_code for each in asked]

    assert asyncio.run(go()) == [200, 403]
