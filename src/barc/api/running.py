"""`barc.run`."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal, TypedDict, Unpack, overload

from barc.agents.product import GuardFunction, load_product
from barc.agents.python import AgentFunction
from barc.agents.voice import ModelVoice
from barc.api.arguments import (
    Model,
    Paths,
    Suites,
    at_least,
    judge_spec_of,
    listed,
    model_spec_of,
    opened_judge,
    progress_of,
    suite_of,
)
from barc.api.blocking import to_completion
from barc.api.choosing import choose
from barc.api.paths import OUTPUT_ENDING, RUNS_FOLDER, default_path, files_of
from barc.attempt import Attempt
from barc.attempt.limits import Limits
from barc.attempt.toolkit import Toolkit
from barc.errors import BarcError
from barc.runs import paper
from barc.runs.budget import Budget
from barc.runs.cluster.kit import Code, Kit
from barc.runs.cluster.ray_cluster import RayCluster
from barc.runs.entrant import LOOP, NO_MODEL, check_name, enter, is_program
from barc.runs.estimate import Estimate, estimate
from barc.runs.plan import INSTRUCTIONS, USER_MODEL, Plan
from barc.runs.run import Run, load_run
from barc.runs.schedule import execute
from barc.runs.setup import CONCURRENCY, Setup
from barc.runs.shard import Shard
from barc.tasks.selection import Where


class Options(TypedDict, total=False):
    """The keywords of `run`, for its overloads."""

    model: Model
    base_url: str | None
    suite: Suites
    tasks: str | Sequence[str]
    where: Where | None
    k: int
    out: str | Path | None
    hint: bool
    instructions: str
    limits: Limits | None
    shell: bool | None
    sandbox: bool
    expose: Paths
    pass_env: str | Sequence[str]
    protocol: str | None
    concurrency: int | None
    retries: int
    judge: Model
    judge_base_url: str | None
    judge_all: bool
    audiences: bool
    user_model: Model
    user_base_url: str | None
    tools: str | Toolkit | None
    guard: str | GuardFunction | None
    rights: str | None
    budget: float | str | None
    stop_early: bool
    shard: str | None
    ray: str | None
    ship: Paths
    progress: bool


@overload
def run(
    agent: str | AgentFunction | None = None, *, dry_run: Literal[False] = False, **options: Unpack[Options]
) -> Run: ...
@overload
def run(
    agent: str | AgentFunction | None = None, *, dry_run: Literal[True], **options: Unpack[Options]
) -> Estimate: ...
@overload
def run(agent: str | AgentFunction | None = None, *, dry_run: bool, **options: Unpack[Options]) -> Run | Estimate: ...
def run(
    agent: str | AgentFunction | None = None,
    *,
    model: Model = None,
    base_url: str | None = None,
    suite: Suites = (),
    tasks: str | Sequence[str] = (),
    where: Where | None = None,
    k: int = 5,
    out: str | Path | None = None,
    hint: bool = False,
    instructions: str = "",
    limits: Limits | None = None,
    shell: bool | None = None,
    sandbox: bool = True,
    expose: Paths = (),
    pass_env: str | Sequence[str] = (),
    protocol: str | None = None,
    concurrency: int | None = None,
    retries: int = 2,
    judge: Model = None,
    judge_base_url: str | None = None,
    judge_all: bool = False,
    audiences: bool = True,
    user_model: Model = None,
    user_base_url: str | None = None,
    tools: str | Toolkit | None = None,
    guard: str | GuardFunction | None = None,
    rights: str | None = None,
    budget: float | str | None = None,
    stop_early: bool = False,
    shard: str | None = None,
    ray: str | None = None,
    ship: Paths = (),
    dry_run: bool = False,
    progress: bool = True,
) -> Run | Estimate:
    """Put an agent through each task and twin k times, as `barc run` does. The same `out` again resumes."""
    at_least(1, k=k, concurrency=1 if concurrency is None else concurrency)
    at_least(0, retries=retries)
    spec, limits, instructions = model_spec_of(model, base_url), limits or Limits(), instructions.strip()
    cap = None if budget is None else Budget.parse(budget)
    part = None if shard is None else Shard.parse(str(shard))
    if ship and ray is None:
        raise BarcError("--ship sends files to Ray's workers, so it needs --ray.")
    if protocol is not None:
        paper.check(
            protocol,
            judged=judge is not None,
            agent=agent not in (None, paper.AGENT),
            k=k != paper.ATTEMPTS,
            hint=hint,
            instructions=instructions,
            user_model=user_model,
            no_shell=shell is False,
            setting=spec and spec.settings,
            tools=tools,
            guard=guard,
            rights=rights,
        )
        agent, judge_all, audiences = paper.AGENT, True, False
    agent = LOOP if agent is None else agent
    check_name(agent)
    if agent == LOOP and not (spec or dry_run):
        raise BarcError(NO_MODEL)  # now, and not once every world is built
    judge_spec = judge_spec_of(judge, judge_base_url, judge_all, audiences)
    user_spec = model_spec_of(user_model, user_base_url)
    product, told, loaded = load_product(tools, guard, rights), progress_of(progress), suite_of(suite)
    selected = loaded.select(listed(tasks), where)
    cases, not_applicable = choose(selected, product, told, voiced=bool(user_spec), as_the_paper=bool(protocol))
    if dry_run:
        done = load_run(out) if out is not None and Path(out).exists() else None
        begin = partial(Attempt, limits=limits, hint=hint, instructions=instructions, product=product)
        return estimate(cases, k, spec, judge_spec, judge_all, done, shard=part, begin=begin)

    named = {INSTRUCTIONS: instructions, "protocol": protocol, USER_MODEL: user_spec and user_spec.name}
    added = {name: value for name, value in named.items() if value} | product.settings()
    hidden = [*(each.folder for each in loaded.workplaces.values()), *files_of(Path(out) if out else RUNS_FOLDER)]
    setup = Setup(shell, sandbox, not protocol, [*map(Path, listed(expose))], listed(pass_env), hidden)
    passed = setup.environment()
    if ray is not None and not is_program(agent):
        setup = replace(setup, pass_env=())  # they are for the workers

    async def go() -> Run:
        async with (
            enter(agent, spec, limits, told, setup) as entrant,
            opened_judge(judge_spec, told, audiences, concurrency or CONCURRENCY) as judging,
        ):
            plan = Plan(
                agent=entrant.name,
                model=entrant.model,
                settings=entrant.settings | added,
                scripted=entrant.scripted,
                k=k,
                hint=hint,
                limits=limits,
                stop_early=stop_early,
                not_applicable=not_applicable,
            )
            product.check_agent(scripted=plan.scripted, shell=plan.real_files)
            if cap and not entrant.metered:
                cap.check_covers(entrant.name, told, others=bool(judge_spec or user_spec))
            # A callable's name does not say which agent it is, so without `out` it never resumes another's run.
            path = Path(out) if out is not None else default_path(plan, cases, part, fresh=not isinstance(agent, str))
            outputs, cluster = Path(f"{path}{OUTPUT_ENDING}"), None
            if entrant.keep_output:
                entrant.keep_output(outputs)
            if ray is not None:
                cluster = RayCluster(
                    address=ray,
                    kit=Kit(plan, setup, spec, user_spec, judge_spec, judge_all, audiences),
                    code=Code(agent, tools, guard),
                    cases=cases,
                    ship=[*map(Path, listed(ship))],
                    passed=passed,
                    outputs=outputs,
                    concurrency=concurrency,
                    per_worker=1 if is_program(agent) else CONCURRENCY,
                    told=told,
                )
            return await execute(
                path,
                plan,
                cases,
                entrant.agent,
                concurrency=concurrency or entrant.concurrency,
                retries=retries,
                preflight=entrant.preflight,
                progress=told,
                judge=judging,
                judge_all=judge_all,
                voice=ModelVoice(user_spec, told.waiting) if user_spec else None,
                product=product,
                budget=cap,
                shard=part,
                cluster=cluster,
            )

    return to_completion(go)
