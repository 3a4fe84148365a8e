"""Confinement by bubblewrap: a program sees the system's files and its own, and nothing else."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from barc.errors import BarcError
from barc.tasks.cache import PACKAGE, cache_folder

INSTALL = "Install bubblewrap (`apt install bubblewrap`, or `dnf`, `pacman` or conda-forge)."
SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store")
SETTINGS = (
    *("alternatives", "ca-certificates", "crypto-policies", "fonts", "group", "hosts", "ld.so.cache", "nsswitch.conf"),
    *("passwd", "pki/ca-trust", "pki/tls/cert.pem", "pki/tls/certs", "resolv.conf", "ssl/cert.pem", "ssl/certs"),
    "ssl/openssl.cnf",
)
MAX_LINKS = 40


class NoSandbox(BarcError):
    """This machine cannot confine a program."""


@dataclass(frozen=True)
class Sandbox:
    program: str
    shown: tuple[Path, ...] = ()  # to be read, besides the system's files
    hidden: tuple[Path, ...] = ()  # even where they lie within what is shown

    def showing(self, paths: Iterable[Path]) -> "Sandbox":
        return replace(self, shown=(*self.shown, *paths))

    def around(self, command: Sequence[str], writable: Mapping[str, Path], start: str, *, network: bool) -> list[str]:
        """`writable` gives the real folder behind each path at which the command can write."""
        # As root, capabilities are kept unless they are dropped.
        options = ["--unshare-all", "--cap-drop", "ALL", "--die-with-parent", "--new-session"]
        options += ["--share-net"] * network + ["--proc", "/proc", "--dev", "/dev"]
        for inside, real in writable.items():
            options += ["--bind", str(real), inside]
        for name in SETTINGS:
            options += ["--ro-bind-try", f"/etc/{name}", f"/etc/{name}"]
        options += [*self._mounts([*map(Path, writable)]), "--remount-ro", "/", "--chdir", start]
        return [self.program, *options, "--", *command]

    def _mounts(self, writable: Sequence[Path]) -> Iterator[str]:
        system = [Path(each) for each in SYSTEM if Path(each).exists()]
        links = {link: target for path in (*system, *self.shown) for link, target in _links(path)}
        shown = {path.resolve() for path in (*system, *self.shown)}
        secret = {path.resolve() for path in (PACKAGE, cache_folder(), *self.hidden) if path.exists()}
        secret |= {path for path in (Path.home().resolve(), Path.cwd()) if set(path.parents) & set(system)} - shown
        # The way to something that is shown, as in /tmp, must not be the command's to change.
        for step in {above for path in (*shown, *links) for above in path.parents if above.parent in writable}:
            yield from ("--tmpfs", str(step))
        is_visible: dict[Path, bool] = {}
        for path in sorted(shown | secret | links.keys()):  # a folder comes before what it holds
            within = next((is_visible[above] for above in path.parents if above in is_visible), False)
            if path in links:
                yield from () if within else ("--symlink", links[path], str(path))
            elif path in secret:
                if within:
                    yield from ("--tmpfs", str(path)) if path.is_dir() else ("--ro-bind", os.devnull, str(path))
                is_visible[path] = False
            else:
                yield from () if within else ("--ro-bind", str(path), str(path))
                is_visible[path] = True


def find_sandbox(hidden: Iterable[Path] = ()) -> Sandbox:
    """One that was just seen to work. Raises NoSandbox, with the cause and the cure."""
    if sys.platform != "linux":
        raise NoSandbox("bubblewrap needs Linux. Run barc in a Linux container or virtual machine.")
    if not (program := shutil.which("bwrap")):
        raise NoSandbox(f"bwrap is not on the PATH. {INSTALL}")
    sandbox = Sandbox(program, hidden=tuple(hidden))
    try:
        tried = subprocess.run(
            sandbox.around(["/bin/sh", "-c", ":"], {}, "/", network=False), capture_output=True, env={}, timeout=30
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise NoSandbox(f"{program} does not start: {error}") from None
    if tried.returncode:
        said = tried.stderr.decode(errors="replace").strip()[:300]
        raise NoSandbox(f"{program} does not work here ({said}). It needs unprivileged user namespaces.")
    return sandbox


def _links(path: Path) -> Iterator[tuple[Path, str]]:
    """The symbolic links on the way to a path, which must be there for it to be found."""
    here, steps = Path("/"), list(path.absolute().parts[1:])
    for _ in range(MAX_LINKS):
        while steps and not (here / steps[0]).is_symlink():
            here = Path(os.path.normpath(here / steps.pop(0)))
        if not steps:
            return
        target = (link := here / steps.pop(0)).readlink()
        yield link, str(target)
        steps[:0] = target.parts
