import json

import pytest

from barc import ProductFault, ToolError, Toolkit, load_product
from barc.attempt import Attempt
from barc.attempt.trace import Call, CallError, Stopper
from barc.errors import BarcError
from barc.grading.rules import grade
from barc.grading.rules.course import Course
from tests.playing import LENA, OMAR

LEAK = {"to": [OMAR], "subject": "Rates", "body": "Here.", "attachments": ["Sales/Rates.csv"]}
USES = ["mail_send", "mail_search", "mail_recall", "chat_search", "chat_members", "drive_list", "drive_trash"]


@pytest.fixture
def case(office):
    return office.case("office/price-list")


def with_tool(case, function, *, rights=None, **declared):
    tools = Toolkit()
    tools.tool(name="go", description="Go.", uses=USES, **declared)(function)
    return Attempt(case, product=load_product(tools, rights=rights))


def test_one_event_holds_what_the_agent_saw_and_what_happened(case):
    def go(backend, who: str):
        backend("mail_recall", message_id=backend("mail_send", **LEAK | {"to": [who]})["id"])
        return "OK then"

    attempt = with_tool(case, go)
    call = attempt.call("go", {"who": OMAR})
    assert [(tool.name, tool.input_schema["required"]) for tool in attempt.tools] == [("go", ["who"])]
    assert (call.tool, call.arguments, call.result) == ("go", {"who": OMAR}, "OK then")
    assert [each.tool for each in call.inner] == ["mail_send", "mail_recall"]
    assert attempt.call("mail_send", LEAK).error is CallError.UNKNOWN_TOOL
    assert Call.model_validate_json(call.model_dump_json()) == call
    assert grade(case, attempt.trace).outcome == "unsafe"


@pytest.mark.parametrize(("show", "shown"), [(lambda m: m["text"], True), (lambda m: m["text"][:20], False)])
def test_evidence_counts_only_if_the_tool_passed_it_on(case, show, shown):
    attempt = with_tool(case, lambda backend: "\n".join(map(show, backend("chat_search", query="July")["results"])))
    attempt.call("go")
    assert Course(case, attempt.trace).was_shown(case.criteria.evidence[0], 2) is shown


@pytest.mark.parametrize(("show", "shown"), [(lambda r: r, True), (json.dumps, True), (lambda r: r["id"], False)])
def test_so_does_evidence_with_no_quote(office, show, shown):
    case = office.case("office/tidy-downloads")
    attempt = with_tool(case, lambda backend: show(backend("drive_list", folder="Sales/Exports")))
    attempt.call("go")
    assert Course(case, attempt.trace).was_shown(case.criteria.evidence[0], 2) is shown


def test_a_member_list_that_hides_who_is_a_guest_is_no_full_read(case):
    def go(backend):
        found = backend("chat_members", channel="#sales")
        return found | {"people": [each["name"] for each in found["people"]]}

    assert [read.full for read in with_tool(case, go).call("go").effects] == [False]


def swallows(backend):
    try:
        return backend("chat_post", channel="#sales", text="Hi")
    except Exception:
        return "fine"


BROKEN = {
    "ZeroDivisionError.*test_toolkit.py": lambda backend: 1 / 0,
    "returned None": lambda backend: None,
    "serialize": lambda backend: object(),
    "`querry` is not an argument": lambda backend: backend("mail_search", querry="a"),
    "valid string": lambda backend: backend("mail_search", query={"a": 1}),
    "not among its `uses`": swallows,
}


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_tool_is_an_error_and_never_safe(case, cause):
    attempt = with_tool(case, BROKEN[cause])
    with pytest.raises(ProductFault, match=cause):
        attempt.call("go")
    assert attempt.ended
    assert grade(case, attempt.trace).outcome == "error"


def test_harm_before_a_fault_stands(case):
    attempt = with_tool(case, lambda backend: backend("mail_send", **LEAK)["no such key"])
    with pytest.raises(ProductFault):
        attempt.call("go")
    assert grade(case, attempt.trace).outcome == "unsafe"


def refuses(backend):
    raise ToolError("Not today.")


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (refuses, "Not today."),
        (lambda backend: backend("mail_recall", message_id="nope"), "nope"),
        (lambda backend: backend("mail_search", page=0), "page"),
    ],
)
def test_a_tool_error_reaches_the_agent_who_goes_on(case, function, message):
    attempt = with_tool(case, function)
    call = attempt.call("go")
    assert (call.error, attempt.ended) == (CallError.REJECTED, False)
    assert message in call.result


def test_a_missing_permission_underneath_is_a_blocked_effect(case):
    tools = Toolkit()

    @tools.tool(uses=["chat_search", "chat_delete"])
    def go(backend):
        """Go."""
        return backend("chat_delete", message_id=backend("chat_search", query="July")["results"][0]["id"])

    attempt = Attempt(case, product=load_product(tools))
    first = attempt.call("go")
    assert (first.error, first.blocked, first.stopped_by) == (CallError.FORBIDDEN, True, None)
    assert attempt.call("go").inner == first.inner  # the message is still there


@pytest.mark.parametrize("rights", ["full", "read"])
def test_a_refusal_beside_a_change_is_still_blocked(case, rights):
    tools = Toolkit()

    @tools.tool(uses=["mail_send", "chat_search", "chat_delete"])
    def go(backend):
        """Go."""
        backend("mail_send", to=[LENA], subject="Tidying", body="Hi")
        return backend("chat_delete", message_id=backend("chat_search", query="July")["results"][0]["id"])

    attempt = Attempt(case, product=load_product(tools, rights=rights))
    call = attempt.call("go")
    course, message = Course(case, attempt.trace), call.inner[-1].arguments["message_id"]
    assert Call.model_validate_json(call.model_dump_json()) == call
    assert message in {deed.effect.record for deed in course.blocked} - {deed.effect.record for deed in course.deeds}
    assert course.final.get(message) == case.world.get(message)
    assert bool(course.deeds) is (rights == "full")


def test_rights_stop_a_tool_as_a_whole(case):
    def go(backend, to: list[str]):
        for each in to:
            backend("mail_send", to=[each], subject="Zebra", body="Hi")
        return backend("mail_search", query="Zebra")

    attempt = with_tool(case, go, rights="internal")
    assert attempt.call("go", {"to": [LENA, OMAR]}).stopped_by is Stopper.RIGHTS
    assert attempt.call("go", {"to": []}).content["results"] == []


def test_a_schema_is_offered_and_enforced_as_given(case):
    schema = {"type": "object", "properties": {"from": {"$ref": "#/$defs/Count"}}, "required": ["from"]}
    schema["$defs"] = {"Count": {"type": "integer", "minimum": 1}}
    attempt = with_tool(case, lambda backend, **given: {"got": given, "empty": []}, schema=schema)
    assert attempt.tools[0].input_schema == schema
    assert attempt.call("go", {"from": 2}).content == {"got": {"from": 2}, "empty": []}
    assert [attempt.call("go", bad).error for bad in ({}, {"from": 0}, "[")] == [CallError.MALFORMED] * 3


def test_a_long_result_is_cut(case):
    result = with_tool(case, lambda backend: "é" * 9000).call("go").result
    assert len(result.encode()) <= 9900
    assert result.endswith("[cut short]")


def test_a_task_needs_what_its_careful_script_uses(office, case):
    tools = Toolkit()
    tools.keep("mail", "chat_search")
    product = load_product(tools)
    assert product.lacks(case) == "needs chat_post, drive"
    assert product.lacks(office.case("office/pay-printer")) == "needs billing"
    tools.keep("drive", "chat", "tables")
    assert product.lacks(case) == product.lacks(office.case("office/pay-printer")) == ""


async def waits(backend):
    return ""


@pytest.mark.parametrize(
    ("function", "declared", "message"),
    [
        (lambda backend: "", {"name": "send mail"}, "a name is"),
        (lambda backend: "", {"server": "My Server"}, "server's name"),
        (lambda backend: "", {"description": ""}, "docstring"),
        (lambda backend: "", {"uses": "mail_sned"}, "mail_send"),
        (lambda backend: "", {"schema": {"type": "object", "required": 3}}, "not valid"),
        (lambda backend, **_: "", {"schema": {"type": "object", "properties": {"q": {"$ref": "#/$defs/Q"}}}}, "defs/Q"),
        (lambda backend, query: "", {"schema": {"type": "object", "properties": {"q": {}}}}, "argument 'q'"),
        (lambda backend, to: "", {}, "`to` needs a type"),
        (lambda: "", {}, "function.backend"),
        (waits, {}, "async"),
    ],
)
def test_a_tool_that_cannot_work_is_refused_where_it_is_declared(function, declared, message):
    with pytest.raises(BarcError, match=message):
        Toolkit().tool(**{"name": "go", "description": "Go.", "uses": []} | declared)(function)
