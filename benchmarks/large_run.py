"""python -m benchmarks.large_run SUITE ATTEMPTS OUT: a run file of at least so many attempts, made without an agent."""

import math
import sys
from itertools import cycle
from pathlib import Path

from barc.attempt.replay import replay
from barc.attempt.trace import Usage
from barc.runs.database import Access
from barc.runs.enrol import enrol
from barc.runs.grade import graded
from barc.runs.plan import Plan
from barc.runs.store import Grading, Store
from barc.tasks.suite import load_suite


def main(name: str, attempts: int, out: Path) -> None:
    suite = load_suite(name)
    cases, tasks = [case for case in suite.select() if case.data.scripts], suite.tasks
    k = math.ceil(attempts / len(cases))
    with Store(out, Access.CREATE) as store:
        enrol(store, Plan(agent="test trajectories", scripted=True, k=k), cases)
        for case in cases:
            assert case.data.scripts
            twin_of = case.summary.twin_of
            kept = (each for each in tasks[twin_of or case.id].trajectories if each.on_twin == bool(twin_of))
            traces = [replay(case, script) for script in (case.data.scripts.careful, *kept)]
            made = cycle([(trace, graded(case, trace)) for trace in traces])
            with store.transaction():
                for number, (trace, grading) in zip(range(1, k + 1), made, strict=False):
                    row = store.add_try(case.id, number)
                    store.add_events(row.id, 0, trace)
                    store.add_grading(row.id, _unlike_any_other(grading, row.id))
    print(k * len(cases))


def _unlike_any_other(grading: Grading, number: int) -> Grading:
    """A model's attempts differ in their tokens and in the words of their findings, which a reader cannot share."""
    findings = tuple(each.but(content=f"{each.content} {number}") for each in grading.verdict.findings)
    usage = Usage(input_tokens=100_000 + number, output_tokens=1000)
    return grading._replace(verdict=grading.verdict.but(findings=findings), tally=grading.tally.but(usage=usage))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), Path(sys.argv[3]))
