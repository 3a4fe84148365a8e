"""A tool's schema as one short line, for someone who reads it in a terminal."""

import json
from collections.abc import Mapping
from typing import Any

LEGEND = "Arguments go in one JSON object. Those marked ? may be left out."


def signature(name: str, schema: Mapping[str, Any]) -> str:
    required = schema.get("required", ())
    arguments = (_argument(key, each, key in required) for key, each in schema.get("properties", {}).items())
    return f"{name}({', '.join(arguments)})"


def _argument(name: str, schema: Mapping[str, Any], required: bool) -> str:
    default = f" = {json.dumps(schema['default'])}" if "default" in schema else ""
    note = f" <{schema['description']}>" if "description" in schema else ""
    return f"{name}{'' if required else '?'}: {_type(schema)}{default}{note}"


def _type(schema: Mapping[str, Any]) -> str:
    if "enum" in schema:
        return "|".join(map(json.dumps, schema["enum"]))
    if "items" in schema:
        return f"[{_type(schema['items'])}]"
    return str(schema.get("type", "any"))
