"""An attempt made one command at a time. Between commands it exists only in the run file.

Whatever is raised here, after `start`, reaches the player. So it names no task, no path and no verdict.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from barc.attempt import Attempt
from barc.attempt.limits import Limits
from barc.attempt.product import Product
from barc.attempt.rights import Rights
from barc.attempt.trace import Call, StopReason
from barc.errors import BarcError
from barc.runs.database import Access, RunFileError
from barc.runs.handle import Handle
from barc.runs.plan import PLAY, USER_MODEL, Plan
from barc.runs.store import Store, StoredTry, TryLog
from barc.tasks.case import Case

if TYPE_CHECKING:
    from barc.agents.voice import ModelVoice

_T = TypeVar("_T")


def start(path: Path, case: Case, *, hint: bool = False, player: str = "", user_model: str = "") -> tuple[str, Attempt]:
    """Begin the task's next attempt in this run. Returns its handle, and the attempt as it stands."""
    plan = plan_of_plays(hint, user_model)
    if user_model:
        import asyncio

        asyncio.run(probe_voice(plan))
    with Store(path, Access.CREATE) as store:
        handle, _, attempt = begin(store, case, plan, player=player)
        return str(handle), attempt


def plan_of_plays(hint: bool, user_model: str = "", product: Product | None = None) -> Plan:
    settings = (product or Product()).settings() | ({USER_MODEL: user_model} if user_model else {})
    return Plan(agent=PLAY, hint=hint, limits=Limits(), settings=settings)


def voice_of(plan: Plan) -> "ModelVoice | None":
    """Each command of a play finds the model's key and URL in its own environment."""
    if not plan.user_model:
        return None
    from barc.agents.voice import ModelVoice
    from barc.models.spec import ModelSpec

    return ModelVoice(ModelSpec(name=plan.user_model))


async def probe_voice(plan: Plan) -> None:
    if voice := voice_of(plan):
        await voice.probe()


def begin(
    store: Store, case: Case, plan: Plan, *, player: str, product: Product | None = None
) -> tuple[Handle, int, Attempt]:
    """With the id of its try. The attempt writes to the store for as long as that is open."""
    from barc.runs.enrol import enrol
    from barc.runs.grade import regrade_tasks

    if product:
        product.check_applies(case)
    handle = Handle.new(store.path)
    with store.transaction():
        if changed := enrol(store, plan, [case]):
            regrade_tasks(store, changed)
        row = store.add_try(case.id, store.next_attempt(case.id), player=player, token=handle.token)
        log, voice = TryLog(store, row.id), voice_of(plan)
        attempt = Attempt(
            case, number=row.attempt, limits=plan.limits, hint=plan.hint, log=log, voice=voice, product=product
        )
        return handle, row.id, attempt


def look(handle: str) -> Attempt:
    with _opened(handle) as (store, row):
        _check_tools(store.plan())
        return _restored(store, row)


def call(handle: str, tool: str, arguments: str | None) -> Call:
    return _advance(handle, lambda attempt: attempt.call(tool, arguments), uses_tools=True)


def finish(handle: str, reply: str) -> str | None:
    """What the player is told next, or None at the end."""

    def hand_in(attempt: Attempt) -> str | None:
        if attempt.voice is None:
            return attempt.finish(reply)
        import asyncio

        return asyncio.run(attempt.hand_in(reply))

    return _advance(handle, hand_in)


def _advance(handle: str, step: Callable[[Attempt], _T], *, uses_tools: bool = False) -> _T:
    """Take a step with no lock held, so that plays do not queue. Take it again if another call got in first."""
    with _opened(handle) as (store, row):
        if uses_tools:
            _check_tools(store.plan())
        while True:
            attempt = _restored(store, row)
            if attempt.ended:
                raise BarcError("This session is over.")
            steps = len(attempt.trace)
            try:
                result: _T | Exception = step(attempt)
            except Exception as fault:
                attempt.stop(StopReason.FAULT, f"{type(fault).__name__}: {fault}")
                result = fault
            with store.transaction():
                if store.steps(row.id) != steps:
                    continue
                store.add_events(row.id, steps, attempt.trace[steps:])
            if attempt.ended:
                from barc.runs.grade import record_verdict

                record_verdict(store, row.id, attempt.case, attempt.trace)
            if isinstance(result, Exception):
                raise BarcError("Something broke on this side, and the session is over.") from result
            return result


def _check_tools(plan: Plan) -> None:
    """A call from here would go round the product, and a run file is no place from which to take code."""
    if plan.tools or plan.guard or plan.rights is not Rights.FULL:
        raise BarcError("This session's tools can be used only through its server.")


def _restored(store: Store, row: StoredTry) -> Attempt:
    plan, history = store.plan(), store.trace(row.id)
    case = store.case(row.task)
    return Attempt(case, number=row.attempt, limits=plan.limits, hint=plan.hint, history=history, voice=voice_of(plan))


@contextmanager
def _opened(text: str) -> Iterator[tuple[Store, StoredTry]]:
    handle = Handle.parse(text)
    try:
        with Store(handle.path, Access.WRITE) as store:
            row = store.try_with_token(handle.token)
            if row is None:
                raise BarcError("The file behind this handle has been replaced.")
            yield store, row
    except RunFileError as error:
        raise BarcError(f"The file behind this handle cannot be used: {error.cause}") from error
