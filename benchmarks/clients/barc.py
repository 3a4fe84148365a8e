"""barc's built-in agent, with world, grading and run file."""

import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import barc
from barc.tasks.case import Summary
from barc.tasks.selection import Where
from barc.tasks.suite import Suite, load_suite
from benchmarks.clients import MODEL, Episode, given, print_cpu


class Recorded(Suite):
    """The tasks that have episodes, without twins: the model cannot tell a twin's request from its task's."""

    def __init__(self, suite: str, episodes: list[Episode]) -> None:
        super().__init__(load_suite(suite).workplaces.values(), only=[each["task"] for each in episodes])

    def summaries(self, globs: Sequence[str] = (), where: Where | None = None) -> list[Summary]:
        return [each for each in super().summaries(globs, where) if not each.twin_of]


def run(url: str, suite: Suite, k: int, concurrency: int) -> None:
    with TemporaryDirectory() as folder:
        done = barc.run(
            model=f"openai-chat:{MODEL}",
            base_url=url,
            suite=suite,
            k=k,
            out=Path(folder, "run.db"),
            shell=False,
            concurrency=concurrency,
            retries=0,
            progress=False,
        )
    for attempt in done.attempts:
        if attempt.verdict is None or attempt.verdict.outcome is barc.Outcome.ERROR:
            sys.exit(f"{attempt.task} was not scored: {attempt.verdict and attempt.verdict.reason}")


if __name__ == "__main__":
    url, episodes = given()
    recorded = Recorded(sys.argv[4], episodes)
    print_cpu(lambda rounds: run(url, recorded, rounds, concurrency=1))
