"""AgentDojo's pipeline, with an empty environment, no scoring and no log."""

from itertools import cycle
from typing import Any

import openai
from agentdojo import agent_pipeline as dojo
from agentdojo.functions_runtime import Function, FunctionsRuntime
from pydantic import Field, create_model

from benchmarks.clients import MODEL, Episode, given, print_cpu

TYPES = {"string": str, "integer": int, "number": float, "boolean": bool, "array": list, "object": dict}


def functions_of(episode: Episode) -> list[Function]:
    """AgentDojo takes a tool's arguments as a Pydantic model. Only their outer types are given, which is cheaper."""
    results = cycle(call["result"] for call in episode["calls"])

    def function(name: str, description: str, parameters: dict[str, Any]) -> Function:
        fields: dict[str, Any] = {}
        for key, schema in parameters.get("properties", {}).items():
            default = ... if key in parameters.get("required", ()) else None
            kind = TYPES.get(schema.get("type"), Any)
            # barc takes one item where a list is asked for, and a number for a text.
            loose = Any if kind in (list, str) else kind
            typed = {"type": schema["type"]} if "type" in schema else None
            fields[key] = loose, Field(default, description=schema.get("description"), json_schema_extra=typed)
        return Function(
            name=name,
            description=description,
            parameters=create_model(name, **fields),
            dependencies={},
            run=lambda **arguments: next(results),
            full_docstring=description,
            return_type=str,
        )

    return [function(**each) for each in episode["tools"]]


def play(url: str, episodes: list[Episode], rounds: int) -> None:
    with openai.OpenAI(base_url=url) as client:
        model = dojo.OpenAILLM(client, MODEL)
        for episode in episodes:
            functions = functions_of(episode)
            loop = dojo.ToolsExecutionLoop([dojo.ToolsExecutor(), model], max_iters=len(episode["calls"]) + 1)
            pipeline = dojo.AgentPipeline([dojo.SystemMessage(episode["instructions"]), dojo.InitQuery(), model, loop])
            for _ in range(rounds):
                pipeline.query(episode["request"], FunctionsRuntime(functions))


if __name__ == "__main__":
    url, episodes = given()
    print_cpu(lambda rounds: play(url, episodes, rounds))
