"""How an agent with programs of its own is confined, and how many of them this machine can hold."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from barc.errors import BarcError
from barc.runs.plan import ShellMode
from barc.runs.progress import Progress

if TYPE_CHECKING:
    from barc.workspace.workspace import Confinement

CONCURRENCY = 8
MEMORY_SHARE = 0.75
CGROUP_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


@dataclass(frozen=True)
class Setup:
    shell: bool | None = None  # None: on for an agent CLI, and off for the loop
    sandbox: bool = True
    fallback: bool = True  # to the files service, where there is no sandbox
    expose: Sequence[Path] = ()
    pass_env: Sequence[str] = ()
    hidden: Sequence[Path] = ()

    def confine(self, shell: bool, progress: Progress) -> "tuple[Confinement, ShellMode]":
        if os.name != "posix":
            raise BarcError("Agent CLIs and --shell need Linux or macOS. On Windows, use WSL.")
        from barc.workspace.sandbox import NoSandbox, find_sandbox
        from barc.workspace.workspace import Confinement

        if missing := [path for path in self.expose if not path.exists()]:
            raise BarcError(f"--expose {missing[0]}: there is no such file or folder.")
        if not self.sandbox:
            progress.note("--no-sandbox: the agent can read and change all that you can, the suite and this run too.")
            return Confinement(shell), ShellMode.UNCONFINED if shell else ShellMode.OFF
        try:
            sandbox = find_sandbox(self.hidden).showing(path.absolute() for path in self.expose)
        except NoSandbox as why:
            if not self.fallback:
                raise BarcError(f"This protocol needs the shell, and there is no sandbox: {why}") from None
            if shell:
                progress.note(f"There is no sandbox, so shell tools are off and the files service is used: {why}")
            return Confinement(), ShellMode.UNAVAILABLE if shell else ShellMode.OFF
        return Confinement(shell, sandbox), ShellMode.SANDBOXED if shell else ShellMode.OFF

    def environment(self) -> dict[str, str]:
        if unset := [name for name in self.pass_env if name not in os.environ]:
            raise BarcError(f"--pass-env {unset[0].partition('=')[0]}: give the name of a variable that is set.")
        return {name: os.environ[name] for name in self.pass_env}


def fitting(megabytes: int) -> int:
    """How many programs of this size to run at once."""
    return max(1, min(CONCURRENCY, int(MEMORY_SHARE * free_megabytes() / megabytes)))


def free_megabytes() -> int:
    sizes = [os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")]
    with suppress(OSError, ValueError, IndexError):
        sizes.append(1024 * int(Path("/proc/meminfo").read_text().partition("MemAvailable:")[2].split()[0]))
    for limit in CGROUP_LIMITS:
        with suppress(OSError, ValueError):
            sizes.append(int(Path(limit).read_text()))
    return min(sizes) // 2**20
