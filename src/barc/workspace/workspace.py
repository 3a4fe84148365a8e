"""The folders of one attempt, and the way to run a program in them."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from barc.attempt import Attempt
from barc.attempt.trace import StopReason
from barc.workspace.mirror import Mirror
from barc.workspace.process import Listener, Process
from barc.workspace.sandbox import Sandbox

SYSTEM_PATH = ("/usr/local/bin", "/usr/bin", "/bin")


@dataclass(frozen=True)
class Confinement:
    """How an agent's programs are run."""

    real_files: bool = False  # it has the actor's folder, and a shell
    sandbox: Sandbox | None = None


class Workspace:
    def __init__(self, top: Path, sandbox: Sandbox | None) -> None:
        # None lies within another, where the agent could put a link in its place for the next command to mount.
        self.real_files, self.real_own = top / "files", top / "own"
        self._real_home, self._real_tmp = self.real_own / "home", self.real_own / "tmp"
        self._sandbox = sandbox
        self.written: set[Path] = set()  # by barc, in the home
        for folder in (self.real_files, self._real_home, self._real_tmp):
            folder.mkdir(parents=True)
        # As the agent sees them.
        self.files = "/files" if sandbox else str(self.real_files)
        self.home = "/home/agent" if sandbox else str(self._real_home)

    def write(self, name: str, text: str) -> str:
        """Put a file in the home, or before anything has run, in a folder of it. Returns its path for the agent."""
        path = self._real_home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)  # the agent may have left a link in its place
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
        self.written.add(path)
        return f"{self.home}/{name}"

    def start(
        self,
        command: Sequence[str],
        *,
        environment: Mapping[str, str],
        stdin: str = "",
        out: Listener,
        err: Listener,
        network: bool,
    ) -> Process:
        """Of barc's own environment, it gets only the PATH."""
        own = {"HOME": self.home, "PWD": self.files, "TMPDIR": str(self._real_tmp), "LANG": "C.UTF-8"}
        own["PATH"] = os.environ.get("PATH", os.defpath)
        if sandbox := self._sandbox:
            own |= {"TMPDIR": "/tmp", "PATH": os.pathsep.join(_path_within(sandbox))}
            writable = {"/tmp": self._real_tmp, self.home: self._real_home, self.files: self.real_files}
            command = sandbox.around(command, writable, self.files, network=network)
        return Process(
            command, folder=self.real_files, environment=own | dict(environment), stdin=stdin, out=out, err=err
        )


@contextmanager
def workspace_for(attempt: Attempt, confinement: Confinement) -> Iterator[Workspace]:
    """It is deleted afterwards, so an attempt that is still open by then is ended as a fault."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as top:
        space = Workspace(Path(top).resolve(), confinement.sandbox)
        if not confinement.real_files:
            yield space
            return
        with closing(Mirror(attempt.case, space.real_files, space.files, space.real_own, space.written)) as mirror:
            try:
                attempt.mount(mirror)
                yield space
            except BaseException as fault:
                attempt.stop(StopReason.FAULT, repr(fault) if isinstance(fault, Exception) else "the run was stopped")
                raise
            attempt.stop(StopReason.FAULT, "the agent returned without ending the attempt")


def _path_within(sandbox: Sandbox) -> list[str]:
    shown = (path / "bin" if path.is_dir() else path.parent for path in sandbox.shown)
    programs = (str(folder) for folder in shown if folder.name == "bin" and folder.is_dir())
    return list(dict.fromkeys([*programs, *SYSTEM_PATH]))
