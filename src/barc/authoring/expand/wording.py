"""Fills in the templates."""

import json
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from barc.authoring.generate.wording import format_reference, mondays
from barc.services.tool import Tool
from barc.world.content import passages
from barc.world.records import Channel, Group, Record
from barc.world.world import World

REFERENCE = "task-format.md"
LONGEST_RECORD = 6000


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(**values).strip()


def task_reference() -> str:
    """The manual's page, which the wheel carries and a checkout has in docs/."""
    packaged = files(__package__) / "prompts" / REFERENCE
    return (packaged if packaged.is_file() else Path(__file__).parents[4] / "docs" / REFERENCE).read_text("utf-8")


def laid_out(record: Record, world: World) -> str:
    keys = {record_id: key for key, record_id in world.keys.items()}
    parent = world.get(record.parent or "")
    heading = [f"--- {record.kind} {record.id}", f"key: {keys[record.id]}" if record.id in keys else "it has no key"]
    heading += [f"in {keys.get(parent.id) or parent.title or 'a direct conversation'}"] if parent else []
    heading += [f"by {world.name_of(record.author)} at {record.at:%Y-%m-%d %H:%M%z}"] if record.author else []
    people = (*record.viewers, *record.editors, *(record.members if isinstance(record, Channel | Group) else ()))
    heading += [f"open to {', '.join(dict.fromkeys(people))}"] if people else []
    text = "\n".join(f"[{each.place}] {each.text}" for each in passages(world, record))
    return f"{'; '.join(heading)}\n{text[:LONGEST_RECORD]}{' [cut short]' * (len(text) > LONGEST_RECORD)}"


def signature(tool: Tool) -> str:
    schema = tool.input_schema

    def argument(name: str, shape: dict[str, Any]) -> str:
        shape = schema["$defs"][shape["$ref"].rpartition("/")[2]] if "$ref" in shape else shape
        kind = "|".join(map(str, shape.get("enum", ()))) or shape.get("type", "")
        return (
            name + "?" * (name not in schema.get("required", ())) + (f": {kind}" if kind not in ("string", "") else "")
        )

    return f"{tool.name}({', '.join(argument(*each) for each in schema['properties'].items())}) {tool.description}"


@cache
def _environment() -> Environment:
    loader = PackageLoader(__package__, "prompts")
    environment = Environment(loader=loader, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters.update(laid_out=laid_out, signature=signature)
    environment.filters["json"] = lambda value: json.dumps(value, ensure_ascii=False)
    environment.globals.update(mondays=mondays, world_reference=format_reference, task_reference=task_reference)
    return environment
