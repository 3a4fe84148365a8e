"""A hash of all that an agent can see of a task. Attempts are pooled only where it is the same."""

import json
from functools import lru_cache
from hashlib import sha256

from barc.attempt.briefing import instructions_for, request_for
from barc.attempt.limits import Limits
from barc.attempt.product import tools_of
from barc.tasks.case import Case
from barc.world.access import seen_by

# Raise this when a tool's results change in form, which no schema shows.
RESULTS_VERSION = 1


@lru_cache(maxsize=512)
def stimulus_hash(case: Case, limits: Limits, toolkit: str = "") -> str:
    """`toolkit` is the hash of a team's own tools, which stand on barc's."""
    tools = [(tool.name, tool.description, tool.input_schema) for tool in tools_of(case).values()]
    told = [RESULTS_VERSION, instructions_for(case), request_for(case, hint=False), tools, limits.model_dump()]
    digest = sha256((json.dumps(told) + toolkit).encode())
    for turn in range(1, len(case.briefing.turns) + 1):
        world = case.world_at(turn)
        if turn > 1:
            digest.update(request_for(case, hint=False, turn=turn).encode())
        digest.update(seen_by(world, case.actor))
    for speaker in case.briefing.people:
        digest.update(speaker.model_dump_json(exclude={"answers": {"__all__": {"covers"}}}).encode())
    return digest.hexdigest()
