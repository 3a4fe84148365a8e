"""Explores a seed's world once, and plans all its variants, so that they differ from one another."""

import re

from barc.attempt.briefing import instructions_for
from barc.authoring.expand.answers import Plans
from barc.authoring.expand.conversation import Bench
from barc.authoring.expand.exploring import explore
from barc.authoring.expand.journal import Variant
from barc.authoring.expand.order import Role
from barc.authoring.expand.seed import evidence_of, ledger_yaml, neighbours, task_yaml
from barc.authoring.expand.wording import render
from barc.models.structured import Unusable

LONGEST_NAME = 40


async def plan(bench: Bench) -> None:
    state, workplace = bench.journal.state, bench.workplace
    wanted = bench.order.count - state.asked
    if wanted <= 0:
        return
    task, case, others = workplace.read_task(bench.seed), workplace.case(bench.seed), neighbours(workplace)
    prompt = render(
        "plan.txt",
        count=wanted,
        ledger=ledger_yaml(workplace),
        instructions=instructions_for(case),
        seed=task_yaml(task),
        rollouts=task.rollouts,
        evidence=evidence_of(case),
        world=case.world,
        others=[each.all_turns[0].request.strip() for name, each in others.items() if name != bench.seed],
        earlier=list(state.variants.values()),
        guidance=bench.order.guidance,
    )

    def check(answer: Plans) -> None:
        named = (key for each in answer.plans for key in each.records)
        if unknown := [key for key in named if not case.world.get(case.world.keys.get(key, key))]:
            raise Unusable(
                f"`records` takes ids or keys of records that exist, and these are not: {', '.join(unknown)}"
            )

    answer = await explore(bench, Role.PLANNER, f"from-{state.asked + 1}", case, prompt, Plans, check)
    variants = dict(state.variants)
    for each in answer.plans[:wanted]:
        # Only the letters and digits of a model's wish reach the file system.
        words = "-".join(re.findall("[a-z0-9]+", each.name.lower())).removeprefix(f"{bench.seed}-")
        name = wish = f"{bench.seed}-{words[:LONGEST_NAME].strip('-') or 'variant'}"
        number = 1
        while name in variants or name in workplace.task_files or name in others:
            number += 1
            name = f"{wish}-{number}"
        variants[name] = Variant(name=name, plan=each)
        bench.say(f"{name}: planned, with another {' and '.join(each.varies)}")
    bench.journal.change(asked=bench.order.count, variants=variants)
