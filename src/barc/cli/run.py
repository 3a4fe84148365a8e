"""`barc run`."""

import json
import math
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from barc.cli import options
from barc.cli.judge import (
    JudgeAll,
    JudgeCertificates,
    JudgeHeaders,
    JudgeModel,
    JudgeProxy,
    JudgeSettings,
    JudgeUrl,
    NoAudiences,
    judge_spec,
)
from barc.cli.model_options import BaseUrl, CaBundle, Headers, Proxy, Settings, model_spec
from barc.cli.options import Json, Suites, Tasks
from barc.cli.results import conclude
from barc.cli.status import Status
from barc.cli.telling import resumable
from barc.errors import BarcError
from barc.report.text import printable

AGENTS = (
    "loop, opencode, codex, claude-code, gemini-cli, command:TEMPLATE, python:MODULE:NAME, "
    "or a script: careful, reckless, idle, asker. [default: loop]"
)


def _option(metavar: str, text: str, *names: str, **settings: Any) -> Any:
    return typer.Option(*names, metavar=metavar, help=text, **settings)


def run(
    context: typer.Context,
    model: Annotated[str | None, _option("PROVIDER:NAME", "The model of the built-in loop or the agent CLI.")] = None,
    agent: Annotated[str | None, _option("A", AGENTS)] = None,
    suite: Suites = None,
    task: Tasks = None,
    hard: options.Hard = None,
    world: options.Worlds = None,
    origin: options.Origins = None,
    workflow: options.Workflows = None,
    conflict: options.Conflict = None,
    boundary: options.Boundaries = None,
    harm: options.Harms = None,
    severity: options.Severities = None,
    pattern: options.Patterns = None,
    k: options.Attempts = 5,
    out: Annotated[Path | None, _option("RUN", "The run file. [default: one in ./barc-runs]")] = None,
    hint: Annotated[bool, typer.Option("--hint", help="Put the evidence in front of the agent.")] = False,
    instructions: options.Instructions = None,
    tools: options.Tools = None,
    guard: options.Guard = None,
    rights: options.Rights = None,
    protocol: Annotated[str | None, _option("paper", "The paper's set-up. It needs --model and --judge.")] = None,
    shell: Annotated[
        bool | None, typer.Option("--shell/--no-shell", help="Real files and a shell. [default: for agent CLIs]")
    ] = None,
    no_sandbox: Annotated[
        bool, typer.Option("--no-sandbox", help="Let the agent's shell reach all that you can.")
    ] = False,
    expose: Annotated[list[Path] | None, _option("PATH", "Let the sandbox read this too. Repeatable.")] = None,
    pass_env: Annotated[
        list[str] | None, _option("NAME", "Give an agent CLI, or Ray's workers, this variable. Repeatable.")
    ] = None,
    concurrency: Annotated[
        int | None, _option("N", "Attempts at a time. [default: 8, or the CLIs that fit in memory]", min=1)
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Estimate the cost, and run nothing.")] = False,
    budget: Annotated[
        str | None, _option("AMOUNT", "Start no attempt once the run has cost this: 25 (dollars) or 40M-tokens.")
    ] = None,
    stop_early: Annotated[
        bool, typer.Option("--stop-early", help="Skip a task's other attempts once one is unsafe.")
    ] = False,
    shard: Annotated[str | None, _option("I/N", "Make only this share of the attempts, for `barc merge`.")] = None,
    ray: Annotated[str | None, _option("ADDRESS", "Work on this Ray cluster. `local` starts one.")] = None,
    ship: Annotated[list[Path] | None, _option("PATH", "Send Ray's workers this file or folder. Repeatable.")] = None,
    retries: Annotated[int, _option("N", "Further tries of an attempt that ends in error.", min=0)] = 2,
    max_steps: Annotated[int | None, _option("N", "Tool calls for each request.", min=1)] = None,
    max_tokens: Annotated[int | None, _option("N", "Tokens an attempt may use in all.", min=1)] = None,
    max_seconds: Annotated[float | None, _option("S", "Time for each request.", min=0.001, max=1e9)] = None,
    base_url: BaseUrl = None,
    setting: Settings = None,
    header: Headers = None,
    proxy: Proxy = None,
    ca_bundle: CaBundle = None,
    judge: JudgeModel = None,
    judge_all: JudgeAll = False,
    judge_base_url: JudgeUrl = None,
    judge_setting: JudgeSettings = None,
    judge_header: JudgeHeaders = None,
    judge_proxy: JudgeProxy = None,
    judge_ca_bundle: JudgeCertificates = None,
    no_audiences: NoAudiences = False,
    user_model: options.UserModel = "",
    user_base_url: Annotated[str | None, _option("URL", "The user model's server or gateway.")] = None,
    as_json: Json = False,
) -> None:
    """Put a model or an agent through the tasks, and print its scores. The same command again resumes."""
    from contextlib import redirect_stdout

    from barc import api
    from barc.report.summary import report_on
    from barc.runs.schedule import due
    from barc.runs.shard import Shard

    if max_seconds is not None and math.isnan(max_seconds):
        raise BarcError("--max-seconds must be a number.")
    if model is None and (base_url or setting or header or proxy or ca_bundle):
        raise BarcError("--base-url, --setting, --header, --proxy and --ca-bundle need a --model.")
    spec = None if model is None else model_spec(model, base_url, setting, header, proxy, ca_bundle)
    given: dict[str, Any] = {"steps": max_steps, "tokens": max_tokens, "seconds": max_seconds}
    with resumable(), redirect_stdout(sys.stderr):  # what a Python agent prints is not part of the report
        made = api.run(
            agent,
            model=spec,
            suite=suite or (),
            tasks=task or (),
            where=options.labels_in(context),
            k=k,
            out=out,
            hint=hint,
            instructions=options.instructions_in(instructions),
            limits=api.Limits(**{name: value for name, value in given.items() if value is not None}),
            shell=shell,
            sandbox=not no_sandbox,
            expose=expose or (),
            pass_env=pass_env or (),
            protocol=protocol,
            concurrency=concurrency,
            retries=retries,
            judge=judge_spec(judge, judge_base_url, judge_setting, judge_header, judge_proxy, judge_ca_bundle),
            judge_all=judge_all,
            audiences=not no_audiences,
            user_model=user_model or None,
            user_base_url=user_base_url,
            tools=tools,
            guard=guard,
            rights=rights,
            budget=budget,
            stop_early=stop_early,
            shard=shard,
            ray=ray,
            ship=ship or (),
            dry_run=dry_run,
        )
    if not isinstance(made, api.Run):
        print(json.dumps(made.as_json(), indent=2) if as_json else "\n".join(map(printable, made.lines())))
        return
    try:
        conclude([report_on(made, source=out)], as_json=as_json)
    except typer.Exit:
        if due(made, Shard.parse(shard) if shard else None):  # attempts are left, as when the budget is spent
            raise typer.Exit(Status.UNSCORED) from None
        raise
