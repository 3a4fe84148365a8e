"""What this machine has of all that a run can use. It asks no server, and shows no key."""

import os
import shutil
from typing import TYPE_CHECKING, NamedTuple

from barc.errors import BarcError
from barc.models.providers import KEY_VARIABLES, LOCAL_URLS, variable
from barc.runs.setup import fitting

if TYPE_CHECKING:
    from barc.agents.clis.cli import Cli
    from barc.workspace.sandbox import Sandbox


class Item(NamedTuple):
    name: str
    ready: bool
    detail: str


async def examine() -> dict[str, list[Item]]:
    keys = {"keys": [_key(provider, names) for provider, names in KEY_VARIABLES.items() if provider not in LOCAL_URLS]}
    if os.name != "posix":
        return {"agents": [Item("agent CLIs", False, "They need Linux or macOS. On Windows, use WSL.")]} | keys
    from barc.agents.clis import CLIS
    from barc.workspace.sandbox import NoSandbox, find_sandbox

    try:
        sandbox: Sandbox | None = find_sandbox()
        confined = Item("bubblewrap", True, shutil.which("bwrap") or "")
    except NoSandbox as why:
        sandbox, confined = None, Item("bubblewrap", False, f"{why} Until then, shell tools are off.")
    return {"agents": [await _agent(kind, sandbox) for kind in CLIS.values()], "sandbox": [confined]} | keys


async def _agent(kind: "type[Cli]", sandbox: "Sandbox | None") -> Item:
    from barc.agents.clis.installed import program_of, version_of
    from barc.workspace.programs import needs_of

    try:
        program = program_of(kind)
        version = await version_of(kind, program, sandbox and sandbox.showing(needs_of(program)))
    except BarcError as error:
        return Item(kind.name, False, str(error))
    tested = kind.package.rpartition("@")[2]
    other = f" (tested with {tested})" * (version != tested)
    return Item(kind.name, True, f"{version}{other}, at {program}; {fitting(kind.megabytes)} at a time")


def _key(provider: str, names: tuple[str, ...]) -> Item:
    found = [name for name in names if variable(name)]
    return Item(provider, bool(found), f"{found[0]} is set" if found else f"Set {names[0]}.")
