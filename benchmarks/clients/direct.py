"""A loop over `pydantic_ai.direct`, the library under barc's own."""

import asyncio

from pydantic_ai.direct import model_request
from pydantic_ai.messages import ModelMessage, ModelRequest, SystemPromptPart, ToolReturnPart, UserPromptPart
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider
from pydantic_ai.tools import ToolDefinition

from benchmarks.clients import MODEL, Episode, given, print_cpu


async def play(url: str, episodes: list[Episode]) -> None:
    provider = OpenAIProvider(base_url=url)
    model = OpenAIChatModel(MODEL, provider=provider)
    async with provider.client:
        for episode in episodes:
            tools = [
                ToolDefinition(name=e["name"], description=e["description"], parameters_json_schema=e["parameters"])
                for e in episode["tools"]
            ]
            parameters = ModelRequestParameters(function_tools=tools)
            opening = ModelRequest([SystemPromptPart(episode["instructions"]), UserPromptPart(episode["request"])])
            messages: list[ModelMessage] = [opening]
            for step in [*episode["calls"], None]:
                messages.append(said := await model_request(model, messages, model_request_parameters=parameters))
                if step:
                    [call] = said.tool_calls
                    assert call.args_as_dict() == step["arguments"]
                    messages.append(ModelRequest([ToolReturnPart(call.tool_name, step["result"], call.tool_call_id)]))


if __name__ == "__main__":
    url, episodes = given()
    print_cpu(lambda rounds: asyncio.run(play(url, episodes * rounds)))
