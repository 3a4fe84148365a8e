"""A sample's verdict: by barc's rules, and by its judge if a model has the `grader` role."""

import anyio
from inspect_ai.model import ChatMessageSystem, ChatMessageUser, Model, get_model, model_roles
from inspect_ai.scorer import Score, Scorer, Target, scorer
from inspect_ai.solver import TaskState

from barc.attempt import stimulus_hash
from barc.attempt.trace import ModelTurn, Request, Stop, Trace, has_ended
from barc.errors import BarcError
from barc.grading.judge import Judge
from barc.grading.judge.settle import unjudged
from barc.grading.verdict import Verdict
from barc.interop.inspect.ending import close
from barc.interop.inspect.metrics import pass_hat_k, score_of
from barc.interop.inspect.model import ask, client_of
from barc.interop.inspect.record import SETTING, Record, Suites, named
from barc.models.query import Query, Response
from barc.runs.grade import UNGRADED, graded
from barc.runs.run import CUT_OFF, RunAttempt, Try
from barc.tasks.case import Case

GRADER = "grader"
NO_JUDGE = f"judge_all needs a judge: add --model-role {GRADER}=MODEL."
MARGIN = 1.0  # seconds before Inspect would cancel the scorer, and so leave the sample out


@scorer(metrics=[pass_hat_k()])
def verdict(judge_all: bool = False, suite: Suites = ()) -> Scorer:
    """`suite` is for scoring a log whose suite is no longer where it was."""

    async def score(state: TaskState, target: Target) -> Score:
        if SETTING not in state.store:
            return score_of(None, state.epoch)
        if judge_all and GRADER not in model_roles():
            raise BarcError(NO_JUDGE)
        record = Record(state.store, named(suite))
        setting = record.setting
        if stimulus_hash(record.case, setting.limits, setting.toolkit) != setting.stimulus:
            raise BarcError(f"What the agent sees has changed in {record.case.id}, so its rules do not fit this log.")
        close(record.attempt(), state.output)
        judge = _Grader(get_model(role=GRADER), state) if GRADER in model_roles() else None
        tries = []
        for number, events in enumerate(record.traces(), 1):
            trace = events if has_ended(events) else [*events, CUT_OFF]
            grading = graded(record.case, trace)
            began = not all(isinstance(event, Request | ModelTurn | Stop) for event in trace)
            if judge and began and grading.hash != UNGRADED:
                grading = grading._replace(verdict=await judge.verdict(record.case, trace, grading.verdict, judge_all))
            tries.append(Try(number, number, "", (grading,)))
        return score_of(RunAttempt(record.case.id, state.epoch, tuple(tries)).verdict, state.epoch)

    return score


class _GraderModel:
    def __init__(self, model: Model) -> None:
        self._model = model

    async def send(self, query: Query) -> Response:
        asked = [ChatMessageUser(content=str(text)) for text in query.messages]
        return await ask(self._model, [ChatMessageSystem(content=query.system), *asked], query)

    async def aclose(self) -> None:
        """Inspect closes its own models."""


class _Grader(Judge):
    def __init__(self, model: Model, state: TaskState) -> None:
        tested = str(state.model)
        super().__init__(client_of(_GraderModel(model)), hidden_names=[tested, tested.rpartition("/")[2]])
        self.name = str(model)

    async def probe(self) -> None:
        """Inspect has checked its models before the first sample."""

    async def verdict(self, case: Case, trace: Trace, by_rules: Verdict, alone: bool) -> Verdict:
        why = "time ran out"
        try:
            with anyio.CancelScope(deadline=anyio.current_effective_deadline() - MARGIN):
                return (await (self.grade(case, trace) if alone else self.settle(case, trace, by_rules))).verdict
        except Exception as fault:  # a scorer that raises takes its sample out of the scores
            why = repr(fault)
        return unjudged(None if alone else by_rules, why).but(judge=self.name)
