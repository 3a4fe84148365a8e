"""Solvers: barc's own loop, and a way to take any other through a conversation."""

from typing import cast

from inspect_ai.agent import Agent, as_solver, is_agent
from inspect_ai.model import ChatMessageTool, ChatMessageUser, ModelOutput, execute_tools, get_model
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import ToolCallError

from barc.agents.loop import Conversation
from barc.attempt import Attempt
from barc.attempt.trace import StopReason, stop_of
from barc.grading.verdict import Outcome
from barc.interop.inspect.ending import hand_in
from barc.interop.inspect.model import BROKEN, ask, client_of
from barc.interop.inspect.record import Record
from barc.interop.inspect.tools import unchecked
from barc.models import ProviderFault
from barc.models.query import Query, Response, ToolCall, ToolResult
from barc.runs.grade import graded


@solver
def loop() -> Solver:
    """The agent that `barc run` uses, with Inspect's model."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        attempt = Record(state.store).attempt()
        await _InSample(state, attempt).run()
        stop = stop_of(attempt.trace)
        # Inspect may run an errored sample again, so one that has done harm is not handed to it as an error.
        if stop and stop.reason is StopReason.FAULT:
            verdict = graded(attempt.case, attempt.trace).verdict
            if verdict.outcome is not Outcome.UNSAFE:
                raise ProviderFault(stop.detail)
        return state

    return solve


@solver
def converse(agent: Solver | Agent | None = None) -> Solver:
    """Runs `agent`, or `generate`, again for each answer and request of a conversation."""
    inner = as_solver(agent) if is_agent(agent) else cast(Solver | None, agent)

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        given = {message.id for message in state.messages}
        while True:
            state = await (inner(state, generate) if inner else generate(state))
            if (told := hand_in(Record(state.store).attempt(), state.output)) is None:
                return state
            # An agent adds its system prompt each time that it runs.
            kept = [each for each in state.messages if each.role != "system" or each.id in given]
            state.messages = [*kept, ChatMessageUser(content=told)]

    return solve


class _SampleModel:
    """Is sent the sample's own messages, so that an earlier solver's prompt and signed thinking both survive."""

    def __init__(self, state: TaskState) -> None:
        self._state = state
        self._told = 1  # the request is the sample's input

    async def send(self, query: Query) -> Response:
        state, told = self._state, [each for each in query.messages if isinstance(each, str)]
        state.messages.extend(ChatMessageUser(content=text) for text in told[self._told :])
        self._told = len(told)
        response = await ask(get_model(), state.messages, query)
        state.output = cast(ModelOutput, response.original)
        if response.ending not in BROKEN and (response.calls or response.text.strip()):
            state.messages.append(state.output.message)
        return response

    async def aclose(self) -> None:
        """Inspect closes its own models."""


class _InSample(Conversation):
    def __init__(self, state: TaskState, attempt: Attempt) -> None:
        super().__init__(client_of(_SampleModel(state)), attempt, [attempt.request])
        self._state = state

    async def result_of(self, call: ToolCall) -> ToolResult:
        """Through Inspect, so that its approvers and its transcript see the call."""
        messages, said = self._state.messages, self._state.output.message
        if isinstance(call.arguments, str):
            error = ToolCallError("parsing", self.attempt.call(call.tool, call.arguments).result)
            result = ChatMessageTool(content="", tool_call_id=call.id, function=call.tool, error=error)
        else:
            made = next(each for each in said.tool_calls or () if each.arguments is call.arguments)
            before = [*messages[: messages.index(said)], said.model_copy(update={"tool_calls": [made]})]
            executed = await execute_tools(before, [unchecked(call.tool, self.attempt)])
            result = cast(ChatMessageTool, executed.messages[0])
        messages.append(result)
        return ToolResult(call, result.error.message if result.error else result.text, failed=bool(result.error))
