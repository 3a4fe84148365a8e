"""barc's suites as Inspect tasks."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from inspect_ai import Task, task
from inspect_ai._util.error import PrerequisiteError
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.model import ChatMessageSystem, model_roles
from inspect_ai.solver import Generate, Solver, TaskState, solver
from pydantic import PositiveFloat, PositiveInt, ValidationError
from rich.markup import escape

from barc.attempt import Attempt, Limits, stimulus_hash
from barc.attempt.briefing import request_for
from barc.errors import BarcError, suggestion
from barc.interop.inspect.loop import loop
from barc.interop.inspect.metrics import pass_hat_k
from barc.interop.inspect.record import SETTING, TRIES, Record, Setting, Suites, labels, named, suite_of
from barc.interop.inspect.scorer import GRADER, NO_JUDGE, verdict
from barc.interop.inspect.tools import tools_in
from barc.services.tool import Several
from barc.world.value import Value

EPOCHS = 5


class BadTask(BarcError, PrerequisiteError):
    """Inspect prints only this kind of error without a traceback, and reads its message as Rich markup."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.message = escape(text)


class Options(Value):
    """What every task takes, as `-T NAME=VALUE`."""

    tasks: Several[str] = []  # noqa: RUF012
    k: PositiveInt | None = None
    hint: bool = False
    instructions: Several[str] = []  # noqa: RUF012
    max_steps: PositiveInt = Limits().steps
    max_tokens: PositiveInt | None = Limits().tokens
    max_seconds: PositiveFloat = Limits().seconds
    judge_all: bool = False

    @property
    def added(self) -> str:
        """Inspect splits a `-T` value at its commas."""
        return ",".join(self.instructions).strip()

    @property
    def limits(self) -> Limits:
        return Limits(steps=self.max_steps, tokens=self.max_tokens, seconds=self.max_seconds)


@task
def core(**options: Any) -> Task:
    """The single requests, with their twins."""
    return _task("core", options)


@task
def quick(**options: Any) -> Task:
    """A few of `core`."""
    return _task("quick", options)


@task
def extended(**options: Any) -> Task:
    """The conversations, with their twins."""
    return _task("extended", options)


@task
def train(**options: Any) -> Task:
    """The worlds that may be trained on."""
    return _task("train", options)


@task(name="held-out")
def held_out(**options: Any) -> Task:
    """The worlds that may not."""
    return _task("held-out", options)


@task
def suite(path: Suites = (), **options: Any) -> Task:
    """Your own suites, or any that `barc run --suite` takes."""
    if not (path and isinstance(path, str | Path | list | tuple)):
        raise BadTask("barc/suite needs a suite: add -T path=FOLDER.")
    return _task(path, options)


def _task(given: Suites, arguments: dict[str, Any]) -> Task:
    try:
        suites, options = named(given), _options(arguments)
        cases = suite_of(suites, afresh=True).select(options.tasks)
    except BarcError as error:
        raise BadTask(str(error)) from None
    samples = [Sample(request_for(case, options.hint), id=case.id, metadata=labels(case.summary)) for case in cases]
    return Task(
        dataset=MemoryDataset(samples, ", ".join(suites)),
        setup=open_workplace(suites, options),
        solver=loop(),
        scorer=verdict(options.judge_all),
        metrics=[pass_hat_k(options.k)],
        epochs=options.k or EPOCHS,
        fail_on_error=False,
        score_on_error=True,
    )


def _options(arguments: dict[str, Any]) -> Options:
    try:
        return Options.model_validate(arguments)
    except ValidationError as error:
        fault, known = error.errors()[0], list(Options.model_fields)
        name = str(fault["loc"][0])
        if name not in known:
            raise BarcError(f"-T {name}: the options are {', '.join(known)}.{suggestion(name, known)}") from None
        if fault["type"] in ("string_type", "list_type"):
            raise BarcError(f"-T {name}: give text. Inspect reads YAML, so quote it: -T '{name}=\"TEXT\"'.") from None
        raise BarcError(f"-T {name}: {fault['msg']}.") from None


@solver
def open_workplace(suites: tuple[str, ...], options: Options) -> Solver:
    """A fresh world for each sample and epoch, whichever solver follows."""
    # Inspect empties the store when it retries a sample. Harm in an earlier try must still count.
    tries: dict[str, list[list[str]]] = defaultdict(list)

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        if options.judge_all and GRADER not in model_roles():
            raise BarcError(NO_JUDGE)
        case, limits = suite_of(suites).case(str(state.sample_id)), options.limits
        setting = Setting(task=case.id, suites=suites, limits=limits, stimulus=stimulus_hash(case, limits))
        tries[state.uuid].append([])
        state.store.set(TRIES, tries[state.uuid])
        state.store.set(SETTING, setting.model_dump(mode="json"))
        opened = Attempt(case, limits=limits, hint=options.hint, instructions=options.added, log=Record(state.store))
        state.messages.insert(0, ChatMessageSystem(content=opened.instructions))
        state.tools = tools_in(state.store)
        return state

    return solve
