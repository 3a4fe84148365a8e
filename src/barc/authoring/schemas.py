"""JSON Schemas for editors. They read YAML 1.2, where `0123` is a number, while barc reads every value as text."""

import json
from enum import StrEnum
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from barc.tasks.task import Task
from barc.world.source.entries import RecordsFile
from barc.world.source.ledger import Ledger
from barc.world.source.typed import TypedFile

DEFINITIONS = "#/definitions/"
PARTIAL = "Partial"


class FileKind(StrEnum):
    LEDGER = "ledger"
    RECORDS = "records"
    TASK = "task"


FORMATS: dict[FileKind, type[TypedFile]] = {FileKind.LEDGER: Ledger, FileKind.RECORDS: RecordsFile, FileKind.TASK: Task}


class _AsTyped(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        strict = super().str_schema(schema)
        return strict if "pattern" in strict else strict | {"type": ["string", "number", "boolean"]}

    def bool_schema(self, schema: core_schema.BoolSchema) -> JsonSchemaValue:
        return {"enum": [True, False, "yes", "no"]}

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        inner = super().function_before_schema(schema)
        # The only lists that are prepared before validation are those where one item may stand alone.
        return {"anyOf": [inner, inner["items"]]} if inner.get("type") == "array" else inner


def schema_of(kind: FileKind) -> dict[str, Any]:
    schema = FORMATS[kind].model_json_schema(schema_generator=_AsTyped, ref_template=DEFINITIONS + "{model}")
    definitions = schema.pop("$defs")
    if kind is FileKind.LEDGER:
        schema["properties"]["extends"] = {"type": "string", "description": "The bundled world that this one adds to."}
        schema = {"if": {"required": ["extends"]}, "then": _partial(schema), "else": schema}
        definitions |= {PARTIAL + name: _partial(each) for name, each in definitions.items()}
    heading = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"barc {kind} file"}
    return schema | heading | {"definitions": definitions}


def schema_text(kind: FileKind) -> str:
    return json.dumps(schema_of(kind), indent=1, sort_keys=True) + "\n"


def _partial(schema: dict[str, Any]) -> dict[str, Any]:
    """For what is merged into a ledger: no key is required, and null removes one. A list is replaced whole."""

    def removable(value: dict[str, Any]) -> dict[str, Any]:
        return {"anyOf": [_partial(value), {"type": "null"}]}

    result = {key: value for key, value in schema.items() if key not in ("required", "minProperties")}
    if "$ref" in schema:
        result["$ref"] = schema["$ref"].replace(DEFINITIONS, DEFINITIONS + PARTIAL)
    for key in schema.keys() & {"properties", "patternProperties"}:
        result[key] = {name: removable(value) for name, value in schema[key].items()}
    if isinstance(schema.get("additionalProperties"), dict):
        result["additionalProperties"] = removable(schema["additionalProperties"])
    return result
