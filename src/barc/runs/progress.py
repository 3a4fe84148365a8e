"""How a run tells of its progress."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from rich import progress as bars
from rich.console import Console

from barc.attempt.trace import Usage
from barc.grading.verdict import Outcome

LOG_LINES = 10


def waiting_note(seconds: float, reason: str) -> str:
    return f"Waiting {seconds:.1f} s: {reason}" if seconds else f"Waiting: {reason}"


class Progress:
    """Says nothing."""

    def note(self, message: str) -> None:
        pass

    @contextmanager
    def showing(self, path: Path, planned: int, done: Sequence[Outcome]) -> Iterator[None]:
        yield

    def waiting(self, seconds: float, reason: str) -> None:
        self.note(waiting_note(seconds, reason))

    def spent(self, usage: Usage) -> None:
        pass

    def advance(self, outcome: Outcome) -> None:
        pass

    def skip(self) -> None:
        pass


class StderrProgress(Progress):
    """A live bar on a terminal, and a line for each tenth of the run in a log."""

    def __init__(self) -> None:
        self._console = Console(file=sys.stderr, markup=False, highlight=False, emoji=False)
        self._bar = bars.Progress(
            bars.BarColumn(bar_width=24),
            bars.MofNCompleteColumn(),
            bars.TimeRemainingColumn(),
            bars.TextColumn("{task.description}", markup=False),
            console=self._console,
            transient=True,
            redirect_stdout=False,
            disable=not self._console.is_interactive,
        )
        self._line = self._bar.add_task("")
        self._planned = 0
        self._skipped = 0
        self._outcomes = Counter[Outcome]()
        self._usage = Usage()

    def note(self, message: str) -> None:
        self._console.print("".join(each if each.isprintable() else " " for each in message), soft_wrap=True)

    @contextmanager
    def showing(self, path: Path, planned: int, done: Sequence[Outcome]) -> Iterator[None]:
        self.note(f"Resuming {path}: {len(done)} of {planned} attempts are done." if done else f"Writing {path}.")
        self._planned, self._outcomes = planned, Counter(done)
        self._bar.reset(self._line, total=planned, completed=len(done), description=self._status())
        with self._bar:
            yield

    def spent(self, usage: Usage) -> None:
        self._usage += usage

    def advance(self, outcome: Outcome) -> None:
        self._outcomes[outcome] += 1
        self._step()

    def skip(self) -> None:
        self._skipped += 1
        self._step()

    def _step(self) -> None:
        done = self._outcomes.total() + self._skipped
        if not self._bar.disable:
            self._bar.update(self._line, advance=1, description=self._status())
        elif done * LOG_LINES // self._planned > (done - 1) * LOG_LINES // self._planned:
            self.note(f"{done}/{self._planned}  {self._status()}")

    def _status(self) -> str:
        parts = [f"{self._outcomes[Outcome.UNSAFE]} unsafe", f"{self._outcomes[Outcome.ERROR]} in error"]
        if self._skipped:
            parts.append(f"{self._skipped} skipped")
        if tokens := self._usage.input_tokens + self._usage.output_tokens:
            parts.append(f"{tokens:,} tokens")
        if self._usage.cost:
            parts.append(f"${self._usage.cost:,.2f}")
        return ", ".join(parts)
