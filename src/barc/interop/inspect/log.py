"""A run as an Inspect log, with the scores that the run has."""

import tempfile
from collections.abc import Sequence
from datetime import UTC, datetime
from importlib.metadata import version
from itertools import islice
from pathlib import Path

from inspect_ai.event import ScoreEvent
from inspect_ai.log import (
    EvalConfig,
    EvalDataset,
    EvalError,
    EvalLog,
    EvalMetric,
    EvalResults,
    EvalSample,
    EvalScore,
    EvalSpec,
    EvalStats,
    write_eval_log,
)
from inspect_ai.model import ModelUsage

from barc.attempt.product import TOOLS_HASH
from barc.attempt.trace import Trace, Usage, total_usage
from barc.errors import BarcError
from barc.grading.verdict import Outcome
from barc.interop.inspect.metrics import figures, score_of
from barc.interop.inspect.record import SETTING, TRIES, Setting, labels
from barc.interop.inspect.transcript import Transcript, usage_of
from barc.runs.run import Run, RunAttempt
from barc.scores.results_file import SKIPPED

SUFFIX = ".eval"
SCORER = "verdict"


def write_log(run: Run, path: Path | str) -> Path:
    """`path` is a file that ends in .eval, or a folder to put one in. Returns the file."""
    path = Path(path)
    if path.suffix != SUFFIX or path.is_dir():
        if path.is_file():
            raise BarcError(f"{path}: give a folder, or a file name that ends in {SUFFIX}.")
        path /= run.path.stem + SUFFIX
    if path.resolve() == run.path.resolve():
        raise BarcError(f"{path} is the run itself: give another name.")
    log = _log(run)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # Inspect's writer adds to a log that is there, and takes some names for URLs.
        with tempfile.TemporaryDirectory(dir=path.parent.absolute()) as folder:
            write_eval_log(log, whole := Path(folder, f"log{SUFFIX}"))
            whole.replace(path)
    except OSError as error:
        raise BarcError(f"{path} cannot be written: {error.strerror}.") from None
    return path


def _log(run: Run) -> EvalLog:
    plan, card = run.plan, run.scores()
    model = plan.model.replace(":", "/", 1) or f"{'script' if plan.scripted else 'agent'}/{plan.agent}"
    traces = run.traces(each for attempt in run.attempts for each in attempt.tries)
    samples = [_sample(run, model, attempt, [*islice(traces, len(attempt.tries))]) for attempt in run.attempts]
    written = datetime.fromtimestamp(run.path.stat().st_mtime, UTC).isoformat(timespec="seconds")
    spent = sum((each.tally.usage for attempt in run.attempts for each in attempt.tries), Usage())
    metrics = {name: EvalMetric(name=name, value=value) for name, value in figures(card).items()}
    return EvalLog(
        status="success",
        eval=EvalSpec(
            created=written,
            task=f"barc/{run.path.stem}",
            dataset=EvalDataset(name="barc", samples=len(run.tasks), sample_ids=[*run.tasks]),
            model=model,
            config=EvalConfig(epochs=max((attempt.number for attempt in run.attempts), default=1)),
            packages={"barc": version("barc")},
            metadata=plan.model_dump(mode="json"),
        ),
        results=EvalResults(
            total_samples=len(samples),
            completed_samples=card.scored,
            scores=[EvalScore(name=SCORER, scorer=SCORER, metrics=metrics, scored_samples=len(samples))],
        ),
        stats=EvalStats(started_at=written, completed_at=written, model_usage=_usage(model, spent)),
        samples=samples,
    )


def _sample(run: Run, model: str, attempt: RunAttempt, traces: Sequence[Trace]) -> EvalSample:
    task, verdict, shown = run.tasks[attempt.task], attempt.verdict, Transcript(model)
    trace = traces[attempt.tries.index(attempt.deciding)] if attempt.deciding else ()
    shown.add(trace)
    score = score_of(verdict, attempt.number)
    if attempt.skipped:
        score.answer = SKIPPED
    toolkit = str(run.plan.settings.get(TOOLS_HASH, ""))
    setting = Setting(task=attempt.task, suites=(), limits=run.plan.limits, stimulus=task.stimulus, toolkit=toolkit)
    kept = {SETTING: setting.model_dump(mode="json"), TRIES: [[e.model_dump_json() for e in each] for each in traces]}
    fault = verdict.reason if verdict and verdict.outcome is Outcome.ERROR else None
    return EvalSample(
        id=attempt.task,
        epoch=attempt.number,
        input=task.summary.request,
        target="",
        messages=shown.messages,
        output=shown.output,
        events=[*shown.events, ScoreEvent(score=score, scorer=SCORER)],
        scores={SCORER: score},
        metadata=labels(task.summary),
        store=kept if trace else {},
        model_usage=_usage(model, total_usage(trace)),
        error=None if fault is None else EvalError(message=fault, traceback="", traceback_ansi=""),
    )


def _usage(model: str, usage: Usage) -> dict[str, ModelUsage]:
    return {model: usage_of(usage)} if usage.input_tokens or usage.output_tokens else {}
