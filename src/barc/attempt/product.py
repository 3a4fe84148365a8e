"""What a team ships around its model: tools of its own, a guard, and a level of rights."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from pydantic import JsonValue

from barc.attempt.guard import Guard
from barc.attempt.rights import Rights
from barc.attempt.toolkit import Toolkit
from barc.errors import BarcError
from barc.services.catalogue import tools_for
from barc.services.tool import Tool
from barc.tasks.case import Case

TOOLS, TOOLS_HASH, GUARD, GUARD_HASH, RIGHTS = "tools", "tools_hash", "guard", "guard_hash", "rights"  # in a plan


@lru_cache(maxsize=512)
def tools_of(case: Case) -> Mapping[str, Tool]:
    return tools_for(case.world, case.actor, case.briefing.services)


@dataclass(frozen=True)
class Product:
    toolkit: Toolkit | None = None
    guard: Guard | None = None
    rights: Rights = Rights.FULL
    code: Mapping[str, str] = field(default_factory=dict)  # the names and hashes of the team's code

    def settings(self) -> dict[str, JsonValue]:
        """For the plan. Empty for barc's own tools with no guard and full rights."""
        return {**self.code, **({} if self.rights is Rights.FULL else {RIGHTS: self.rights.value})}

    def offered(self, case: Case) -> Mapping[str, Tool]:
        return self.toolkit.offered(tools_of(case)) if self.toolkit else tools_of(case)

    def lacks(self, case: Case) -> str:
        """Why these tools cannot do a task, or "". It needs what its careful script uses."""
        if self.toolkit is None:
            return ""
        own = tools_of(case)
        reach = self.toolkit.reach(own)
        needed = own.keys() & _used(case) if case.data.scripts else own.keys()
        served = {own[name].service for name in reach}
        missing = {name if own[name].service in served else own[name].service for name in needed - reach}
        return f"needs {', '.join(sorted(missing))}" if missing else ""

    def check_applies(self, case: Case) -> None:
        if reason := self.lacks(case):
            raise BarcError(f"{case.id} is not applicable with these tools: it {reason}.")

    def check_agent(self, *, scripted: bool = False, shell: bool = False) -> None:
        """Refuses an agent whose score would not be this product's."""
        if scripted and self.toolkit:
            raise BarcError("Reference agents know only barc's own tools, so they take no --tools.")
        if shell and self.rights is not Rights.FULL:
            raise BarcError(
                f"--rights {self.rights} cannot hold a shell back: its changes are seen only once they are made. "
                "Use --no-shell, and the agent gets the files as tools."
            )


def _used(case: Case) -> set[str]:
    assert case.data.scripts
    script = case.data.scripts.careful
    parts = (script, *script.turns.values())
    return {step.tool for part in parts for move in (part, *part.then) for step in move.steps}
