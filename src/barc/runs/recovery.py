"""Makes a run file fit to go on with: one writer, no try left open, and every verdict by today's rules."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from barc.attempt.trace import Stop, has_ended
from barc.runs.database import RunFileError
from barc.runs.grade import record_verdict, regrade_tasks
from barc.runs.run import CUT_OFF
from barc.runs.store import Grading, Store


@contextmanager
def sole_runner(path: Path) -> Iterator[None]:
    """The system frees the lock when its process dies. So whoever holds it knows that open tries were cut off."""
    lock = FileLock(f"{path.resolve()}.lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise RunFileError(path, "another barc run is writing to it. Wait for that one, or stop it.") from None
    except OSError as error:
        raise RunFileError(path, f"it cannot be locked ({error.strerror}).") from error
    try:
        yield
    finally:
        lock.release()


def recover(store: Store) -> None:
    tasks, graded, stale = store.tasks(), store.gradings(), set()
    for each in store.tries():
        last = graded[each.id][-1] if each.id in graded else close_try(store, each.id, each.task, CUT_OFF)
        if last.hash and last.hash != tasks[each.task].grading:
            stale.add(each.task)
    if stale:
        regrade_tasks(store, stale)


def close_try(store: Store, try_id: int, task: str, stop: Stop) -> Grading:
    """Grades a try that nobody is making any more, on what was stored of it."""
    trace = store.trace(try_id)
    if not has_ended(trace):
        store.add_events(try_id, len(trace), [stop])
        trace.append(stop)
    return record_verdict(store, try_id, store.case(task), trace)
