"""Finding a CLI on this machine, and asking it for its version."""

import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from barc.agents.clis.cli import Cli
from barc.errors import BarcError
from barc.workspace.sandbox import Sandbox
from barc.workspace.workspace import Workspace

VERSION = re.compile(r"\d+\.\d+[\w.+-]*")
SECONDS = 60


def install_command(kind: type[Cli]) -> str:
    return f"npm install -g {kind.package}"


def program_of(kind: type[Cli]) -> Path:
    if found := shutil.which(kind.program):
        return Path(found).absolute()
    raise BarcError(f"{kind.program} is not on the PATH. Install it: {install_command(kind)}")


async def version_of(kind: type[Cli], program: Path, sandbox: Sandbox | None) -> str:
    """Asked as an attempt would start it, so this also shows that it can start."""
    out, err = bytearray(), bytearray()
    with TemporaryDirectory(ignore_cleanup_errors=True) as top:
        space, command = Workspace(Path(top), sandbox), [str(program), "--version"]
        with space.start(command, environment={}, out=out.extend, err=err.extend, network=False) as process:
            status = await process.wait(SECONDS)
    if status == 0 and (found := VERSION.search(out.decode(errors="replace"))):
        return found[0]
    said = (err or out).decode(errors="replace").strip()[-500:] or f"no answer within {SECONDS} seconds"
    where = " in the sandbox, where --expose PATH adds what it needs," if sandbox else ""
    raise BarcError(f"{program} does not start{where} and says: {said}\nTo install it again: {install_command(kind)}")
