"""All that a worker needs to set up the same agent, product, judge and user model as the run's own process."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from barc.agents import python
from barc.agents.clis import command
from barc.errors import BarcError
from barc.grading.rules.grade import RULES_VERSION
from barc.models.providers import KEY_VARIABLES, Provider
from barc.models.spec import ModelSpec
from barc.runs.cluster import luggage
from barc.runs.plan import Plan
from barc.runs.setup import Setup


def edition() -> str:
    return f"barc {version('barc')} with rules {RULES_VERSION}"


class Code(NamedTuple):
    """Each is a name, or the thing itself."""

    agent: str | python.AgentFunction
    tools: Any = None
    guard: Any = None


@dataclass(frozen=True)
class Kit:
    """It holds keys, so it travels as a call's argument: Ray stores and shows a job's environment."""

    plan: Plan
    setup: Setup
    model: ModelSpec | None
    user_model: ModelSpec | None
    judge: ModelSpec | None
    judge_all: bool
    audiences: bool
    edition: str = ""
    code: bytes = field(default=b"", repr=False)  # pickled, since it can be loaded only once the files are there
    files: dict[str, luggage.File] = field(default_factory=dict, repr=False)
    variables: dict[str, str] = field(default_factory=dict, repr=False)
    unsent: frozenset[str] = frozenset()  # the names of the run's other variables

    @property
    def specs(self) -> list[ModelSpec]:
        return [each for each in (self.model, self.user_model, self.judge) if each]

    def packed(self, code: Code, ship: Sequence[Path], passed: dict[str, str]) -> "Kit":
        from ray import cloudpickle

        providers = {spec.provider for spec in self.specs}
        is_own = not isinstance(code.agent, str) or code.agent.startswith(python.PREFIX)
        files = list(luggage.named_files([*ship, *self._files_in_use(code)]))
        if is_own or code.tools or code.guard or Provider.PYTHON in providers:
            files += luggage.own_code()
            providers |= KEY_VARIABLES.keys() - luggage.CLOUD_VARIABLES.keys()  # it may call any model
        try:
            pickled = cloudpickle.dumps(code)  # type: ignore[no-untyped-call]
        except Exception as error:
            raise BarcError(
                f"The agent, tools or guard cannot be sent to the workers ({error}). Give it as MODULE:NAME."
            ) from None
        variables = luggage.variables_of(providers) | passed
        unsent = frozenset(os.environ) - variables.keys()
        packed = luggage.pack(files)
        return replace(self, edition=edition(), code=pickled, files=packed, variables=variables, unsent=unsent)

    def _files_in_use(self, code: Code) -> list[Path]:
        """Those that the options name in the current folder. A full path is taken to be on every node."""
        named = [*self.setup.expose, *(spec.ca_bundle for spec in self.specs if spec.ca_bundle)]
        if isinstance(code.agent, str) and code.agent.startswith(command.PREFIX):
            named += map(Path, command.files_among(command.words_of(code.agent)))
        return [path for path in named if not path.is_absolute() and ".." not in path.parts]
