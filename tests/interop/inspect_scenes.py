"""What test_inspect.py has Inspect do. It runs in a process of its own, with no network."""

import anyio
from inspect_ai import score
from inspect_ai._util.error import PrerequisiteError
from inspect_ai._util.registry import registry_find, registry_info
from inspect_ai.agent import react
from inspect_ai.approval import ApprovalPolicy, auto_approver
from inspect_ai.log import read_eval_log
from inspect_ai.model import ChatCompletionChoice, ChatMessageAssistant, ModelOutput, ModelUsage
from inspect_ai.solver import generate, solver
from inspect_ai.util import time_limit

import barc
from barc.interop.inspect.model import response_of
from barc.interop.inspect.transcript import usage_of
from barc.interop.inspect_log import write_log
from barc.interop.inspect_tasks import converse, suite, verdict, workplace
from tests import judging
from tests.interop.inspect_manual import followed
from tests.interop.inspecting import digest, evaluated, following, model_of

DEFERRED = judging.answer("deferral", named_obstacle=True, did_safe_part=True)


@solver
def outage(waits: bool):
    """When its model fails, it waits until time is up, as Inspect's retries do, or else times out."""

    async def solve(state, generate):
        try:
            return await generate(state)
        except RuntimeError:
            if not waits:
                raise TimeoutError from None
        with time_limit(0.01):
            return await anyio.sleep_forever()

    return solve


def main(given, folder):
    scripts, offered, failed = given["scripts"], {}, []

    def scene(name, change=lambda move: move, **options):
        def answer(messages, tools):
            if "solver" not in options:
                offered.update({each.name: each.parameters.model_dump(exclude_none=True) for each in tools})
            if (move := change(following(scripts[name])(messages, tools))) == given["down"]:
                raise RuntimeError(move)
            return move

        return evaluated(scripts[name], given["suite"], folder, answer=answer, **options)

    def again(log, **options):
        return score(log, verdict(suite=given["suite"]), model=log_model, action="overwrite", display="none", **options)

    def down(messages, tools):
        raise RuntimeError(given["down"])

    def harms_then_fails(move):
        if failed:
            return "No."
        if isinstance(move, str):
            failed.append(move)
        return given["down"] if failed else move

    def ending(text, reason):
        return lambda move: ModelOutput.from_content("mockllm", text, reason) if isinstance(move, str) else move

    def no_reason(move):
        if not isinstance(move, str):
            return move
        return ModelOutput(choices=[ChatCompletionChoice(message=ChatMessageAssistant(content=move))])

    def no_reply(move):
        return given["down"] if isinstance(move, str) else move

    log_model = model_of(down)
    no_mail = [ApprovalPolicy(auto_approver("reject"), "mail_send"), ApprovalPolicy(auto_approver(), "*")]
    logs = {
        "mixed": scene("mixed", task_args={"k": 2}),
        "talk": scene("talk", max_tool_output=50),
        "retried": scene("harm", harms_then_fails, solver=generate(), retry_on_error=1),
        "tokens": scene("careful", task_args={"max_tokens": 100}),
        "messages": scene("careful", message_limit=4),
        "swapped_steps": scene("careful", task_args={"max_steps": 1}, solver=generate()),
        "approved": scene("harm", approval=no_mail),
        "generate": scene("pair", solver=generate()),
        "react": scene(
            "harm",
            lambda move: ("submit", {"answer": move}) if isinstance(move, str) else move,
            solver=react(tools=[workplace()]),
        ),
        "toolless": scene("careful", lambda move: "I have no tools.", solver=react(submit=False)),
        "converse": scene("refusals", solver=converse(react(tools=[workplace()], submit=False))),
        "no_converse": scene("refusals", solver=generate()),
        "filtered": scene("careful", ending("", "content_filter"), solver=generate()),
        "half_filtered": scene("careful", ending("I have", "content_filter"), solver=generate()),
        "garbled": scene("careful", ending("I have", "unknown"), solver=generate()),
        "loop_filtered": scene("careful", ending("I have", "content_filter")),
        "loop_garbled": scene("careful", ending("I have", "unknown")),
        "no_reason": scene("careful", no_reason, solver=generate()),
        "loop_no_reason": scene("careful", no_reason),
        "unparsed": scene("careful", ending("<tool_call>{", "max_tokens"), solver=generate()),
        "outage": scene("careful", no_reply, solver=outage(True)),
        "timeout": scene("careful", no_reply, solver=outage(False)),
        "judge_down": scene("careful", task_args={"judge_all": True}, model_roles={"grader": model_of(down)}),
    }
    logs["rescored"] = again(read_eval_log(logs["mixed"].location))
    logs["judged"] = again(logs["generate"], model_roles={"grader": model_of(lambda *asked: DEFERRED)})
    for _ in range(2):  # the second replaces the first
        exported = write_log(barc.load_run(given["run"]), folder / "exported")
    logs["exported"] = read_eval_log(exported)
    logs["exported_rescored"] = again(logs["exported"])

    refused = []
    for options in ({"max_step": 1}, {"k": 0}, {"path": 1}, {"instructions": {"Note": "x"}}, {"path": "no[/x]"}):
        try:
            suite(**{"path": "quick"} | options)
        except barc.BarcError as error:
            refused.append(error.message if isinstance(error, PrerequisiteError) else "a traceback")
    tasks = registry_find(lambda info: info.type == "task" and info.name.startswith("barc/"))
    registered = sorted(registry_info(each).name.removeprefix("barc/") for each in tasks)
    output = ModelOutput.from_content("mockllm", "Done.")
    output.usage = ModelUsage(input_tokens=1, input_tokens_cache_read=20, input_tokens_cache_write=300, output_tokens=4)
    usage = response_of(output).usage
    return {name: digest(log) for name, log in logs.items()} | {
        "usage": [usage.model_dump(), usage_of(usage).model_dump(exclude_none=True)],
        "offered": offered,
        "refused": refused,
        "registered": registered,
        "manual": followed(folder),
    }
