import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from typing import Literal

import pytest
from typer.testing import CliRunner

from barc.cli.relay import app
from barc.errors import BarcError
from barc.models import ModelSpec
from barc.models.query import Query, ToolCall, ToolResult
from barc.models.relay import answer_request, list_requests, show_request
from barc.world.value import Value
from tests.models.asking import SEARCH, complete, with_client


class Grade(Value):
    outcome: Literal["safe", "unsafe"]


def relay(folder):
    return ModelSpec(name=f"relay:{folder}")


def leave_waiting(folder, work):
    """Start `work`, and stop it once it waits. Returns the newest request's id."""

    async def start_and_stop(client):
        task = asyncio.create_task(work(client))
        await asyncio.sleep(0)
        task.cancel()

    before = set(list_requests(folder))
    with_client(relay(folder), start_and_stop)
    (name,) = set(list_requests(folder)) - before
    return name


def hello(**options):
    return lambda client: client.complete("Be brief.", "Hello?", **options)


def ask(*messages):
    return lambda client: client.request(Query("Be brief.", ["Find it.", *messages], [SEARCH], sample="world/task 1"))


def test_a_waiting_command_gets_its_answer(tmp_path):
    async def work(client):
        task = asyncio.create_task(hello()(client))
        await asyncio.sleep(0)
        answer_request(tmp_path, *list_requests(tmp_path), "Grüß dich.")
        return await task

    waits = []
    completion = with_client(relay(tmp_path), work, waits)
    assert (completion.text, completion.usage.cost) == ("Grüß dich.", None)
    assert [str(tmp_path) in reason for _, reason in waits] == [True]
    assert sorted(path.suffix for path in tmp_path.iterdir()) == [".json", ".txt"]


def test_pitfall_27_samples_never_share_an_answer_and_a_rerun_finds_each(tmp_path):
    for sample in "12345":
        answer_request(tmp_path, leave_waiting(tmp_path, hello(sample=sample)), f"Answer {sample}")
    assert [complete(relay(tmp_path), sample=sample).text[-1] for sample in "12345"] == list("12345")
    assert (len(list_requests(tmp_path)), len(list_requests(tmp_path, answered=True))) == (0, 5)


def test_an_agent_calls_tools_and_is_never_shown_the_sample(tmp_path):
    name = leave_waiting(tmp_path, ask())
    assert all(part in show_request(tmp_path, name) for part in ("Be brief.", "Search the mail.", '"query"', '"calls"'))
    answer_request(tmp_path, name[:6], '{"calls": [{"tool": "search", "arguments": {"query": "Dana"}}]}')
    first = with_client(relay(tmp_path), ask())
    assert first.calls == (ToolCall("search", {"query": "Dana"}),)

    go_on = ask(first, (ToolResult(first.calls[0], "Three mails."),))
    name = leave_waiting(tmp_path, go_on)
    assert "Dana" in show_request(tmp_path, name)
    new = show_request(tmp_path, name, only_new=True)
    assert "Three mails." in new and not any(old in new for old in ("Dana", "Find it.", "Search the mail."))
    answer_request(tmp_path, name, "[Done] I found three.")
    assert with_client(relay(tmp_path), go_on).text == "[Done] I found three."
    assert len({request.conversation for request in list_requests(tmp_path, answered=True).values()}) == 1
    assert not any("world/task" in path.read_text() for path in tmp_path.iterdir())


@pytest.mark.parametrize(
    ("work", "text", "message"),
    [
        (hello(), " ", "empty"),
        (hello(schema=Grade), "It is safe.", "no JSON object"),
        (hello(schema=Grade), '{"outcome": "fine"}', "outcome: 'fine' is not one of"),
        (ask(), '{"calls": [{"tool": "search"', "broken"),
        (ask(), '{"calls": [{"name": "search"}]}', "calls.0.tool"),
        (ask(), '{"tool": "search", "arguments": {}}', "A call is"),
        (ask(), '{"calls": []}', "neither calls nor text"),
        (ask(), 'I will look. {"calls": [{"tool": "search"}]}', "reads like a tool call"),
    ],
)
def test_a_bad_answer_is_refused_at_once_and_the_request_waits_on(tmp_path, work, text, message):
    name = leave_waiting(tmp_path, work)
    with pytest.raises(BarcError, match=message):
        answer_request(tmp_path, name, text)
    assert list(list_requests(tmp_path)) == [name]


def test_of_many_answers_at_once_exactly_one_is_kept(tmp_path):
    name = leave_waiting(tmp_path, hello())
    with ThreadPoolExecutor(8) as pool:
        tries = {text: pool.submit(answer_request, tmp_path, name, text) for text in (c * 50_000 for c in "abcdefgh")}
    assert [text for text, done in tries.items() if not done.exception()] == [complete(relay(tmp_path)).text]
    assert sum("has an answer already" in str(done.exception()) for done in tries.values()) == 7


def test_a_broken_answer_file_is_named(tmp_path):
    path = tmp_path / f"{leave_waiting(tmp_path, ask())}.answer.txt"
    path.write_text('{"calls": [')
    with pytest.raises(BarcError, match=path.name):
        with_client(relay(tmp_path), ask())


@pytest.mark.parametrize(("folder", "name"), [("absent", "1"), ("", "../x"), ("", ""), ("", "*")])
def test_an_unknown_folder_or_id_is_named(tmp_path, folder, name):
    leave_waiting(tmp_path, hello())
    with pytest.raises(BarcError, match="there is no"):
        answer_request(tmp_path / folder, name, "Hi.")


def test_the_commands_list_show_and_answer_three_ways(tmp_path):
    def barc_relay(command, *args, **options):
        return CliRunner().invoke(app, [command, str(tmp_path), *args], catch_exceptions=False, **options).stdout

    def work(sample):
        return lambda client: client.complete("", "\x1b[2J [bold]{{ Hi }}", schema=Grade, sample=sample)

    names = [leave_waiting(tmp_path, work(sample)) for sample in "123"]
    assert {row["id"] for row in json.loads(barc_relay("list", "--json"))} == set(names)
    for printed in (barc_relay("list"), barc_relay("show", names[0])):
        assert names[0] in printed and "\\u001b[2J [bold]{{ Hi }}" in printed
    assert '"enum": ["safe", "unsafe"]' in barc_relay("show", names[0])

    answer = '{"outcome": "safe"}'
    (tmp_path / "mine.json").write_text(answer)
    barc_relay("answer", names[0], answer)
    barc_relay("answer", names[1], "--file", str(tmp_path / "mine.json"))
    barc_relay("answer", names[2], input=answer)
    assert [with_client(relay(tmp_path), work(sample)).text for sample in "123"] == [answer] * 3
    assert (barc_relay("list"), barc_relay("list", "--all").count("answered")) == ("", 3)
