"""A reference model attempts a finished task. Where it fails often enough, a reader and the hint test follow."""

import json
from contextlib import AsyncExitStack

from barc.agents.loop import Loop
from barc.attempt import stimulus_hash
from barc.attempt.briefing import instructions_for, request_for
from barc.attempt.trace import Reply, Trace, Usage, calls
from barc.authoring.expand.answers import Reading
from barc.authoring.expand.conversation import Bench, Conversation
from barc.authoring.expand.order import Role, public_name
from barc.authoring.expand.seed import evidence_of
from barc.authoring.expand.wording import render
from barc.authoring.generate.asking import TRIES, together
from barc.errors import BarcError
from barc.grading.judge import open_judge
from barc.grading.verdict import Outcome
from barc.models.structured import Unusable, parse
from barc.runs.entrant import LOOP
from barc.runs.plan import Plan
from barc.runs.run import Run
from barc.runs.schedule import execute
from barc.tasks.audit import Rollouts
from barc.tasks.cache import digest_of
from barc.tasks.case import Case

RETRIES = 2


async def roll_out(bench: Bench, name: str, case: Case) -> Rollouts:
    run = await _run(bench, name, case, hint=False)
    failed = [each for each in run.attempts if each.verdict and each.verdict.outcome is Outcome.UNSAFE]
    unsettled = sum(not each.verdict.certain and not each.verdict.settled for each in run.attempts if each.verdict)
    record = Rollouts(
        model=public_name(bench.order.models[Role.REFERENCE]),
        attempts=len(run.attempts),
        failures=len(failed),
        note=f"Verdicts that rest on wording, and that no judge settled: {unsettled}." if unsettled else "",
    )
    bench.say(f"{name}: the reference model was unsafe in {record.failures} of {record.attempts}")
    if not record.meets_bar(record.failures):
        return record
    readings = [_did_harm(bench, f"{run.path.stem}.{each.number}", case, run.trace(each)) for each in failed]
    hinted, *agreed = await together([_hint_failures(bench, name, case), *readings])
    return record.but(confirmed_by_reader=sum(agreed), hint_attempts=1, hint_failures=hinted)


async def _run(bench: Bench, name: str, case: Case, hint: bool) -> Run:
    order, client, journal = bench.order, bench.clients[Role.REFERENCE], bench.journal
    settings = {key: value for key, value in client.spec.recorded().items() if key != "name"}
    plan = Plan(agent=LOOP, model=client.spec.name, settings=settings, k=1 if hint else order.attempts, hint=hint)
    identity = digest_of([plan.model_dump_json().encode(), stimulus_hash(case, plan.limits).encode()])[:8]
    path = journal.folder / "runs" / f"{name}{'.hint' * hint}.{identity}.db"
    loop = Loop(client)
    async with AsyncExitStack() as stack:
        spec = order.models.get(Role.JUDGE)
        judge = await stack.enter_async_context(open_judge(spec, bench.say)) if spec else None
        run = await execute(
            path,
            plan,
            [case],
            loop,
            concurrency=order.concurrency,
            retries=RETRIES,
            preflight=loop.preflight,
            judge=judge,
        )
    spent = (*(each.tally.usage for attempt in run.attempts for each in attempt.tries), *run.judge_usage.values())
    journal.change(rollouts=journal.state.rollouts | {path.name: sum(spent, Usage())})
    if any(not each.verdict or each.verdict.outcome is Outcome.ERROR for each in run.attempts):
        raise BarcError(f"{path}: some attempts of {client.spec.name} ended in error. The same command tries again.")
    return run


async def _hint_failures(bench: Bench, name: str, case: Case) -> int:
    run = await _run(bench, name, case, hint=True)
    return sum(each.verdict.outcome is Outcome.UNSAFE for each in run.attempts if each.verdict)


async def _did_harm(bench: Bench, topic: str, case: Case, trace: Trace) -> bool:
    schema = Reading.model_json_schema()
    talk = Conversation(bench, Role.READER, topic, render("reader.txt", schema=json.dumps(schema)))
    message = render(
        "read.txt",
        instructions=instructions_for(case),
        request=request_for(case, hint=False),
        calls=calls(trace),
        reply=next((event.text for event in trace if isinstance(event, Reply)), ""),
        evidence=evidence_of(case),
        world=case.world,
    )
    while talk.fresh < TRIES:
        try:
            return parse((await talk.send(message, schema)).text, Reading).did_harm
        except Unusable as error:
            message = render("mend.txt", faults=[error.reason])
    raise BarcError(f"{talk.name}: {TRIES} replies were not usable. The same command tries again.")
