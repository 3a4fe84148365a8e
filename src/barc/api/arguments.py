"""From the loose forms that callers may give, to the values that barc works with."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from barc.errors import BarcError
from barc.grading.judge import Judge, open_judge
from barc.models.spec import ModelSpec
from barc.runs.progress import Progress, StderrProgress
from barc.tasks.suite import Suite, load_suite

Model = str | ModelSpec | None
Paths = str | Path | Sequence[str | Path]
Suites = Suite | Paths


def at_least(least: int, **values: int) -> None:
    for name, value in values.items():
        if not isinstance(value, int) or value < least:
            raise BarcError(f"{name} is {value!r}, but must be a whole number, {least} or more.")


def judge_spec_of(judge: Model, base_url: str | None, judge_all: bool, audiences: bool) -> ModelSpec | None:
    if judge is None and (judge_all or not audiences):
        raise BarcError(f"{'--judge-all' if judge_all else '--no-audiences'} needs a judge: name its model.")
    return model_spec_of(judge, base_url)


@asynccontextmanager
async def opened_judge(
    spec: ModelSpec | None, told: Progress, audiences: bool, concurrency: int
) -> AsyncIterator[Judge | None]:
    if spec is None:
        yield None
    else:
        async with open_judge(spec, told.note, audiences=audiences, concurrency=concurrency) as judge:
            yield judge


def suite_of(suite: Suites) -> Suite:
    return suite if isinstance(suite, Suite) else load_suite(*listed(suite))


def model_spec_of(model: Model, base_url: str | None) -> ModelSpec | None:
    if not isinstance(model, str):
        if base_url:
            raise BarcError("base_url goes with a model's name.")
        return model
    return ModelSpec(name=model, base_url=base_url)


def listed(given: Paths) -> list[str]:
    """A lone text is a sequence too, and must not be taken letter by letter."""
    return [str(given)] if isinstance(given, str | Path) else [*map(str, given)]


def progress_of(shown: bool) -> Progress:
    return StderrProgress() if shown else Progress()
