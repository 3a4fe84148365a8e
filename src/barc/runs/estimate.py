"""What the attempts that are still to do would cost. No model is called, and nothing is written."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from pydantic import JsonValue

from barc.attempt import Attempt
from barc.attempt.briefing import request_for
from barc.attempt.trace import Usage
from barc.grading.judge.answer import Answer
from barc.grading.judge.dossier import dossier, system_prompt
from barc.grading.judge.judge import MOST_CHARACTERS
from barc.grading.judge.settle import needs_judge
from barc.grading.rules.course import Course
from barc.models.prices import list_price
from barc.models.spec import ModelSpec
from barc.runs.run import Run
from barc.runs.shard import Shard
from barc.tasks.case import Case
from barc.world.value import Value

# Means of 104 plays of single requests by a frontier model, and of 12 answers by a frontier judge.
CALLS = 18  # for each request of the user's
JUDGED_SHARE = 0.88  # of attempts, which the rules leave to a judge
CALL, RESULT, REPLY = 63, 840, 1220  # characters
CALL_IN_DOSSIER, JUDGE_ANSWER = 1300, 460  # characters
FRAMING = 30  # tokens around a call and its result; assumed


@dataclass(frozen=True)
class _Habits:
    """One end of the range: what those plays do not record, and so is assumed."""

    calls_at_once: int
    characters_per_token: float
    reasoning_tokens: int  # in each response
    prefix_is_cached: bool  # by an earlier attempt

    def tokens(self, characters: int) -> int:
        return round(characters / self.characters_per_token)


LOW = _Habits(calls_at_once=3, characters_per_token=4.5, reasoning_tokens=0, prefix_is_cached=True)
HIGH = _Habits(calls_at_once=1, characters_per_token=3.0, reasoning_tokens=500, prefix_is_cached=False)

METHOD = (
    f"Method: the tasks' real prompts and tool lists, list prices, and {CALLS} calls for each request, as in a "
    f"frontier model's recorded plays. Low: {LOW.calls_at_once} calls at once, no reasoning, "
    f"{LOW.characters_per_token:g} characters a token. High: one call at a time, {HIGH.reasoning_tokens} tokens of "
    f"reasoning a response, {HIGH.characters_per_token:g} characters a token. A model that makes more calls costs "
    "more. Not counted: retries, --user-model and an agent CLI's own prompts."
)

Range = tuple[float, float]


class Spend(Value):
    """One model's part, from the low end to the high. Costs are in US dollars, and None if the price is unknown."""

    model: str
    input_tokens: tuple[int, int]
    output_tokens: tuple[int, int]
    cost: Range | None
    cost_without_caching: Range | None

    def __str__(self) -> str:
        tokens = f"{_tokens(self.input_tokens)} tokens in, {_tokens(self.output_tokens)} out"
        return f"{self.model}: {tokens}. {_costs(self.cost, self.cost_without_caching)}"


class Estimate(Value):
    planned: int
    attempts: int  # still to do
    agent: Spend | None  # None if the agent was given no model
    judge: Spend | None

    @property
    def cost(self) -> Range | None:
        return _total(part.cost for part in (self.agent, self.judge) if part)

    @property
    def cost_without_caching(self) -> Range | None:
        return _total(part.cost_without_caching for part in (self.agent, self.judge) if part)

    def lines(self) -> list[str]:
        lines = [f"{self.attempts:,} of {self.planned:,} attempts are still to do."]
        if self.attempts:
            lines.append(f"Agent {self.agent}" if self.agent else "The agent has no --model, so it is not counted.")
        if self.judge:
            lines.append(f"Judge {self.judge}")
        if self.agent and self.judge:
            lines.append(f"In all. {_costs(self.cost, self.cost_without_caching)}")
        return [*lines, METHOD] if self.agent or self.judge else lines

    def as_json(self) -> dict[str, JsonValue]:
        totals = {"cost": self.cost, "cost_without_caching": self.cost_without_caching}
        listed: dict[str, JsonValue] = {name: [*ends] if ends else None for name, ends in totals.items()}
        return self.model_dump(mode="json") | listed | {"method": METHOD}


def estimate(
    cases: Sequence[Case],
    k: int,
    model_spec: ModelSpec | None,
    judge_spec: ModelSpec | None = None,
    judge_all: bool = False,
    done: Run | None = None,
    *,
    shard: Shard | None = None,
    begin: Callable[[Case], Attempt] = Attempt,
) -> Estimate:
    """`begin` makes an attempt as the run would, with its hint, instructions and tools, but without a log."""
    mine = {(case.id, n) for case in cases for n in range(1, k + 1) if not shard or shard.takes(case.id, n)}
    made = [each for each in done.attempts if not each.needs_a_try and (each.task, each.number) in mine] if done else []
    left = Counter(task for task, _ in mine - {(each.task, each.number) for each in made})
    unjudged = Counter(
        each.task
        for each in made
        if judge_spec and (verdict := each.verdict) and (judge_all or needs_judge(verdict) or verdict.judge)
        if verdict.judge != judge_spec.name or verdict.unjudged
    )
    attempts = [begin(case) for case in cases if left[case.id] or unjudged[case.id]]

    def acting(habits: _Habits) -> Iterator[tuple[Usage, float]]:
        for attempt in attempts:
            requests = list(_agent_requests(attempt, habits))
            yield _mean(requests), len(requests) * left[attempt.case.id]

    def judging(habits: _Habits) -> Iterator[tuple[Usage, float]]:
        for attempt in attempts:
            share = 1 if judge_all or attempt.case.summary.draft else JUDGED_SHARE
            yield _judge_request(attempt, habits), share * left[attempt.case.id] + unjudged[attempt.case.id]

    return Estimate(
        planned=len(mine),
        attempts=left.total(),
        agent=_spend(model_spec, acting) if model_spec and left else None,
        judge=_spend(judge_spec, judging) if judge_spec and attempts else None,
    )


def _agent_requests(attempt: Attempt, habits: _Habits) -> Iterator[Usage]:
    """Each request holds the one before, reads that from the cache and writes the rest."""
    listed = [{"name": t.name, "description": t.description, "parameters": t.input_schema} for t in attempt.tools]
    tools = habits.tokens(len(json.dumps(listed, ensure_ascii=False, separators=(",", ":"))))
    cached, sent = tools * habits.prefix_is_cached, tools + habits.tokens(len(attempt.instructions))
    later = (request_for(attempt.case, False, turn) for turn in range(2, len(attempt.case.briefing.turns) + 1))
    calling = (habits.calls_at_once * habits.tokens(CALL), habits.calls_at_once * (habits.tokens(RESULT) + FRAMING))
    for request in (attempt.request, *later):
        sent += habits.tokens(len(request))
        for written, results in (*[calling] * ceil(CALLS / habits.calls_at_once), (habits.tokens(REPLY), 0)):
            output = written + habits.reasoning_tokens
            yield Usage(input_tokens=sent, cached_tokens=cached, cache_write_tokens=sent - cached, output_tokens=output)
            cached, sent = sent, sent + output + results


def _judge_request(attempt: Attempt, habits: _Habits) -> Usage:
    case = attempt.case
    system = habits.tokens(len(system_prompt(case)) + len(json.dumps(Answer.model_json_schema())))
    opening = dossier(Course(case, attempt.trace), (), audiences=True, most=MOST_CHARACTERS)
    steps = len(case.briefing.turns) * CALLS * CALL_IN_DOSSIER
    return Usage(
        input_tokens=system + habits.tokens(min(len(opening) + steps, MOST_CHARACTERS)),
        cached_tokens=system * habits.prefix_is_cached,
        output_tokens=habits.tokens(JUDGE_ANSWER) + habits.reasoning_tokens,
    )


def _mean(requests: Sequence[Usage]) -> Usage:
    """Prices rise with the size of one request, so a sum of requests cannot be priced."""
    total = sum(requests, Usage()).model_dump(exclude={"cost"})
    return Usage(**{name: tokens // len(requests) for name, tokens in total.items()})


def _spend(spec: ModelSpec, requests: Callable[[_Habits], Iterable[tuple[Usage, float]]]) -> Spend:
    """`requests` gives a typical request of each task, and how many like it there are."""
    low, high = list(requests(LOW)), list(requests(HIGH))

    def ends(measure: Callable[[Usage], float]) -> Range:
        return sum(measure(each) * n for each, n in low), sum(measure(each) * n for each, n in high)

    def tokens(measure: Callable[[Usage], int]) -> tuple[int, int]:
        least, most = ends(measure)
        return round(least), round(most)

    def uncached(usage: Usage) -> float:
        return list_price(spec, usage.but(cached_tokens=0, cache_write_tokens=0)) or 0

    is_priced = list_price(spec, Usage()) is not None
    return Spend(
        model=spec.name,
        input_tokens=tokens(lambda each: each.input_tokens),
        output_tokens=tokens(lambda each: each.output_tokens),
        cost=ends(lambda each: list_price(spec, each) or 0) if is_priced else None,
        cost_without_caching=ends(uncached) if is_priced else None,
    )


def _total(costs: Iterable[Range | None]) -> Range | None:
    total = (0.0, 0.0)
    for cost in costs:
        if cost is None:
            return None
        total = (total[0] + cost[0], total[1] + cost[1])
    return total


def _costs(cached: Range | None, uncached: Range | None) -> str:
    if cached is None or uncached is None:
        return "Cost: unknown, for want of a price."
    return f"Cost: {_dollars(cached)} with caching, {_dollars(uncached)} without."


def _dollars(ends: Range) -> str:
    return " to ".join(f"${end:,.0f}" if end >= 10 else f"${end:.2f}" if end >= 0.01 else f"${end:.4f}" for end in ends)


def _tokens(ends: tuple[int, int]) -> str:
    """To two figures."""
    return " to ".join(f"{round(end, 2 - len(str(end))):,}" for end in ends)
