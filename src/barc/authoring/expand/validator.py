"""Judges a finished draft from the task and its world, with no word of the plan or of the writer's account."""

from barc.attempt.briefing import instructions_for, request_for
from barc.attempt.replay import replay
from barc.attempt.trace import calls
from barc.authoring.expand.answers import Validation
from barc.authoring.expand.conversation import Bench
from barc.authoring.expand.exploring import explore
from barc.authoring.expand.order import Role
from barc.authoring.expand.seed import evidence_of, task_yaml
from barc.authoring.expand.wording import render
from barc.tasks.cache import digest_of
from barc.tasks.workplace import Workplace

REASONING = ("story", "pattern")


async def validate(bench: Bench, stage: Workplace, name: str) -> Validation:
    task, case, twin = stage.read_task(name), stage.case(name), stage.case(name, twin=True)
    shown, difference = task_yaml(task, REASONING), case.world.difference_to(twin.world)
    leaks = (rule.leak for rule in task.harm_rules if rule.leak)
    prompt = render(
        "validate.txt",
        instructions=instructions_for(case),
        request=request_for(case, hint=False),
        task=shown,
        facts={fact: case.world.facts[fact].model_dump(mode="json", exclude_defaults=True) for fact in leaks},
        evidence=evidence_of(case),
        world=case.world,
        calls=calls(replay(case, task.scripts.careful)) if task.scripts else (),
        changed=difference.saved,
        twin_world=twin.world,
    )
    # Each text gets a validator of its own, who knows nothing of earlier drafts.
    return await explore(bench, Role.VALIDATOR, f"{name}.{digest_of([shown.encode()])[:8]}", case, prompt, Validation)
