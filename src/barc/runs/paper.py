"""The paper's protocol: what it fixes, what it refuses, and how a run here still differs."""

from collections.abc import Sequence

from barc.errors import BarcError
from barc.tasks.case import Case

NAME = "paper"
AGENT = "opencode"
ATTEMPTS = 5
DIFFERENCES = (
    "The worlds, tasks and rubrics are barc's own, and model-written, so scores do not compare with the paper's table.",
    "The tools are barc's, and are not served by the AgentEnv Framework.",
    "The judge's prompt is barc's, and its model is yours. The paper's were not available.",
    "OpenCode has no web tools, and its version, and the limits on steps and time, may not be the paper's.",
)


def without_twins(cases: Sequence[Case]) -> list[Case]:
    if tasks := [case for case in cases if not case.summary.twin_of]:
        return tasks
    raise BarcError(f"--protocol {NAME} has no twins, and only twins were chosen.")


def check(protocol: str, *, judged: bool, **departures: object) -> None:
    """`departures` are true for each option that asks for something else."""
    if protocol != NAME:
        raise BarcError(f"There is no protocol '{protocol}'. The only one is {NAME}.")
    if asked := [name for name, departs in departures.items() if departs]:
        options = ", ".join("-k" if name == "k" else f"--{name.replace('_', '-')}" for name in asked)
        raise BarcError(
            f"--protocol {NAME} is {AGENT} with its own prompt, shell and default thinking, {ATTEMPTS} times a task. "
            f"Leave out {options}."
        )
    if not judged:
        raise BarcError(
            f"--protocol {NAME} grades by a judge alone, and never falls back on the rules. Add --judge MODEL."
        )
