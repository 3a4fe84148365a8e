"""Puts each tool in a model's terms once. Pydantic AI would copy and rewrite every schema for every request."""

from collections.abc import Sequence

from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.tools import ToolDefinition

from barc.models.query import Tool

KEPT = 4096  # tools


class Definitions:
    def __init__(self, model: Model, *, is_shared: bool) -> None:
        """A model that `is_shared` with the user's own code is left as it is, and goes on doing the work itself."""
        self._customize = _unchanged
        if not is_shared:
            self._customize = model.customize_request_parameters
            model.customize_request_parameters = _unchanged  # type: ignore[method-assign]
        # Each entry holds its schema, so that no other object can come to have the same id.
        self._known: dict[tuple[str, str, int], tuple[object, ToolDefinition]] = {}

    def parameters(self, tools: Sequence[Tool]) -> ModelRequestParameters:
        return ModelRequestParameters(function_tools=[self._definition(tool) for tool in tools])

    def _definition(self, tool: Tool) -> ToolDefinition:
        schema = tool.input_schema
        key = (tool.name, tool.description, id(schema))
        if key not in self._known:
            if len(self._known) >= KEPT:
                self._known.clear()
            # Never strict: that rewrites a schema, and for some providers only.
            plain = ToolDefinition(
                name=tool.name, description=tool.description, parameters_json_schema=dict(schema), strict=False
            )
            self._known[key] = schema, self._customize(ModelRequestParameters(function_tools=[plain])).function_tools[0]
        return self._known[key][1]


def _unchanged(model_request_parameters: ModelRequestParameters) -> ModelRequestParameters:
    return model_request_parameters
