"""The forms in which a model answers."""

import re

from pydantic import Field

from barc.models.structured import Unusable
from barc.world.source.problems import Problems
from barc.world.source.typed import Raw, Typed
from barc.world.source.yaml_text import parse_yaml
from barc.world.value import Value

_REASONING = re.compile(r"\A\s*<(think|thinking|reasoning)>.*?</\1>", re.DOTALL)
_FENCED = re.compile(r"^```\w*[ \t]*\n(.*?)^```[ \t]*$", re.DOTALL | re.MULTILINE)


class Batch(Typed):
    name: str
    records: int = Field(gt=0)
    write: str
    foundation: bool = False  # written first, and shown to those who write the rest


class Plan(Typed):
    storylines: Raw = None
    facts: Raw = None
    batches: tuple[Batch, ...] = Field(min_length=1, max_length=200)


class Finding(Value):
    file: str
    quote: str = Field(default="", description="A few words copied from the file, by which to find the place.")
    problem: str


class Review(Value):
    findings: tuple[Finding, ...] = Field(description="What is wrong, and can be mended by editing the files.")
    questions: tuple[Finding, ...] = Field(default=(), description="What only a person can settle.")


class Edit(Value):
    file: str
    old: str = Field(min_length=1, description="Text that occurs exactly once in the file.")
    new: str


class Declined(Value):
    number: int = Field(description="The problem's number.")
    why: str


class Repair(Value):
    edits: tuple[Edit, ...]
    declined: tuple[Declined, ...] = ()


def yaml_in(reply: str, key: str) -> str:
    """The YAML that has `key` at its top. It need not parse: a slip is cheaper to repair than to write again."""
    text = _REASONING.sub("", reply.replace("\r\n", "\n"))
    found = [each for each in _FENCED.findall(text) or [text] if re.search(f"^{key}:", each, re.MULTILINE)]
    if len(found) != 1:
        raise Unusable(f"the reply must hold one YAML document, with `{key}:` at the start of a line")
    return str(found[0]).strip("\n") + "\n"


def read_plan(reply: str) -> Plan:
    try:
        plan = Plan.read(parse_yaml(yaml_in(reply, "batches"), "plan"))
    except Problems as error:
        raise Unusable(str(error)) from None
    if not all(isinstance(section or {}, dict) for section in (plan.storylines, plan.facts)):
        raise Unusable("`storylines` and `facts` must be keys with values, as in a ledger")
    return plan
