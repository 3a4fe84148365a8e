"""Checks of one record at a time. In a task's world they run again only where the task may have changed the answer."""

from collections.abc import Callable, Hashable, Iterable, Iterator

from barc.world.records import Record
from barc.world.source.build import Built
from barc.world.source.problems import Problem
from barc.world.view import ANY, View

Causes = Callable[..., Iterable[str]]  # of a view, a record and whatever else is given


def record_problems(built: Built, causes: Causes, *given: Hashable) -> Iterator[Problem]:
    found = built.world.derived(ANY, _listed, causes, *given)
    for record in built.world.records():
        for cause in found[record.id]:
            yield Problem(built.places[record.id], cause)


def _listed(view: View, record: Record, causes: Causes, *given: Hashable) -> tuple[str, ...]:
    return tuple(causes(view, record, *given))
