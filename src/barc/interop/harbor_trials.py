"""The trials of a Harbor job, as a run file."""

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from pydantic import AwareDatetime, BaseModel, ValidationError

from barc.attempt.trace import Stop, StopReason
from barc.errors import BarcError
from barc.interop.harbor_record import RECORD, TRAJECTORY, mark_of, recorded_trace
from barc.interop.harbor_tasks import VERIFIED_AGAINST
from barc.interop.packing import read_packed
from barc.runs.database import Access
from barc.runs.enrol import enrol
from barc.runs.grade import record_verdict
from barc.runs.plan import Plan
from barc.runs.run import Run, load_run
from barc.runs.store import Store

SCRIPTED = ("oracle", "nop")
# Harbor's other exceptions are faults of the provider or the containers.
AGENTS_OWN = {
    "AgentTimeoutError": StopReason.TIME_LIMIT,
    "ContextLengthExceededError": StopReason.CONTEXT_FULL,
    "ContextWindowExceededError": StopReason.CONTEXT_FULL,
    "OutputLengthExceededError": StopReason.TOKEN_LIMIT,
    "OutputTokenExceededError": StopReason.TOKEN_LIMIT,
    "NonZeroAgentExitCodeError": StopReason.CRASHED,
}


class _Model(BaseModel):
    name: str


class _Agent(BaseModel):
    name: str
    model_info: _Model | None = None


class _Exception(BaseModel):
    exception_type: str
    occurred_at: AwareDatetime | None = None


class _Phase(BaseModel):
    started_at: AwareDatetime | None = None


class _Trial(BaseModel):
    """The part of Harbor's `TrialResult` that is needed here."""

    task_name: str
    agent_info: _Agent
    exception_info: _Exception | None = None
    verifier: _Phase | None = None

    @property
    def folder(self) -> str:
        return self.task_name.rpartition("/")[2]

    @property
    def player(self) -> tuple[str, str]:
        return self.agent_info.name, self.agent_info.model_info.name if self.agent_info.model_info else ""

    @property
    def cut_short(self) -> Stop | None:
        if self.exception_info is None:
            return None
        occurred, verifying = self.exception_info.occurred_at, self.verifier.started_at if self.verifier else None
        if occurred and verifying and occurred > verifying:  # Harbor keeps the first exception, so the agent had none
            return None
        kind = self.exception_info.exception_type
        return Stop(reason=AGENTS_OWN.get(kind, StopReason.FAULT), detail=f"Harbor reported {kind}.")

    def is_by(self, agent: str, model: str) -> bool:
        """An empty name matches any."""
        return agent in ("", self.player[0]) and model in ("", self.player[1])


def import_trials(job: Path, exported: Path, out: Path, *, agent: str = "", model: str = "") -> Run:
    """Every exported task is planned, as often as the most tried one, so a trial that is lost counts as missing."""
    packs = {path.parent.parent.name: path for path in sorted(exported.glob(f"*/{VERIFIED_AGAINST}"))}
    if not packs:
        raise BarcError(f"{exported}: no task is here. Name the folder that `barc export-suite` wrote.")
    if out.exists():
        raise BarcError(f"{out} exists. Give the trials a run file of their own.")
    trials = _trials(job, agent, model)
    for path, trial in trials.items():
        if trial.folder not in packs:
            raise BarcError(f"{path}: its task, {trial.task_name}, is not in {exported}.")
    cases = {name: read_packed(path) for name, path in packs.items()}
    [(agent, model)] = {trial.player for trial in trials.values()}
    k = max(Counter(trial.folder for trial in trials.values()).values())
    plan = Plan(agent=f"harbor:{agent}", model=model, scripted=agent in SCRIPTED, k=k)
    partial = out.with_name(f".{out.name}.{os.getpid()}")
    try:
        with Store(partial, Access.CREATE) as store:
            enrol(store, plan, sorted(cases.values(), key=lambda case: case.id))
            for path, trial in trials.items():
                case, mark = cases[trial.folder], mark_of(packs[trial.folder])
                record, trajectory = path / f"artifacts{RECORD}", path / TRAJECTORY.removeprefix("/logs/")
                trace = recorded_trace(case, mark, record, trajectory, trial.cut_short)
                row = store.add_try(case.id, store.next_attempt(case.id), player=path.name)
                store.add_events(row.id, 0, trace)
                record_verdict(store, row.id, case, trace)
        partial.replace(out)
    finally:
        partial.unlink(missing_ok=True)
    return load_run(out)


def _trials(job: Path, agent: str, model: str) -> dict[Path, _Trial]:
    folders = sorted({path.parent for name in ("result.json", "config.json") for path in job.glob(f"*/{name}")})
    # A job's folder has both files too, and is told from a trial's by its log.
    if not folders or any((folder / "job.log").exists() for folder in folders):
        raise BarcError(f"{job}: no trial is here. Name the folder of one Harbor job.")
    every = {folder: _trial(folder / "result.json") for folder in folders}
    chosen = {path: trial for path, trial in every.items() if trial.is_by(agent, model)}
    if len({trial.player for trial in chosen.values()}) != 1:
        raise BarcError(f"{job}: choose one of its agents, since they are not pooled: {_choices([*every.values()])}.")
    return chosen


def _trial(path: Path) -> _Trial:
    try:
        return _Trial.model_validate_json(path.read_bytes())
    except OSError as error:
        raise BarcError(f"{path}: {error.strerror}. If this trial was cut off, resume the job first.") from None
    except ValidationError:
        raise BarcError(f"{path}: this is not the result of a Harbor trial.") from None


def _choices(trials: Sequence[_Trial]) -> str:
    players = sorted({trial.player for trial in trials})
    return "; ".join(f"--agent {agent}" + f" --model {model}" * bool(model) for agent, model in players)
