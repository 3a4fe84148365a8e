"""Inspect's `generate` loop, with its log and its simplest scorer, and no display."""

from itertools import cycle
from tempfile import TemporaryDirectory
from typing import Any

import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageSystem, ChatMessageUser, get_model
from inspect_ai.scorer import includes
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import Tool, ToolDef, ToolParams

from benchmarks.clients import MODEL, Episode, given, print_cpu


def tools_of(episode: Episode) -> list[Tool]:
    results = cycle(call["result"] for call in episode["calls"])

    def tool(name: str, description: str, parameters: dict[str, Any]) -> Tool:
        async def execute(**kwargs: Any) -> str:
            return str(next(results))

        typed = ToolParams.model_validate(parameters)
        for key, each in typed.properties.items():
            each.description = each.description or key  # Inspect insists on one
        return ToolDef(execute, name=name, description=description, parameters=typed).as_tool()

    return [tool(**each) for each in episode["tools"]]


def play(url: str, episodes: list[Episode], rounds: int) -> None:
    tools = {each["task"]: tools_of(each) for each in episodes}

    @solver
    def with_its_tools() -> Solver:
        async def solve(state: TaskState, generate: Generate) -> TaskState:
            state.tools = tools[state.metadata["task"]]
            return await generate(state)

        return solve

    samples = [
        Sample(
            input=[ChatMessageSystem(content=each["instructions"]), ChatMessageUser(content=each["request"])],
            target=each["reply"],
            metadata={"task": each["task"]},
        )
        for each in episodes * rounds
    ]
    task = inspect_ai.Task(dataset=samples, solver=with_its_tools(), scorer=includes())
    model = get_model(f"openai/{MODEL}", base_url=url, responses_api=False, memoize=False)
    with TemporaryDirectory() as logs:
        [log] = inspect_ai.eval(task, model=model, log_dir=logs, display="none", max_samples=1, max_retries=0)
    assert log.status == "success", log.error


if __name__ == "__main__":
    url, episodes = given()
    print_cpu(lambda rounds: play(url, episodes, rounds))
