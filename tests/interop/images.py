"""Follows a Dockerfile with plain processes, each of which sees the image's files and the system's, and no other barc.

`pip install` is the one command that is not run: the packages that it would bring are linked from this environment.
The ports are fixed, so use this only under `tests.outside.offline`.
"""

import json
import shlex
import shutil
import socket
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import time
import venv
from contextlib import contextmanager
from functools import cache
from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path

from packaging.requirements import Requirement

from tests.outside import program

PACKAGES = Path(sysconfig.get_path("purelib"))
SYSTEM = ("/usr", "/bin", "/lib", "/lib64", sys.base_prefix, PACKAGES)


class Container:
    def __init__(self, context, scratch, hosts=()):
        self.root = Path(tempfile.mkdtemp(dir=scratch))
        self.variables = {"PATH": "/venv/bin:/usr/local/bin:/usr/bin:/bin", "HOME": "/root"}
        self.folder, self.command = "/", None
        self._mounts = {"/usr/local/bin": self.path("/own-bin")}
        for folder in ("/own-bin", "/etc", "/tmp", "/root"):
            self.path(folder).mkdir()
        self.path("/etc/hosts").write_text(f"127.0.0.1 localhost {' '.join(hosts)}\n")
        for line in (context / "Dockerfile").read_text().splitlines():
            self._follow(*line.split(" ", 1), context, scratch)

    def path(self, inside):
        return self.root / inside.replace("/usr/local/bin/", "/own-bin/").lstrip("/")

    def put(self, source, inside):
        self.path(inside).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, self.path(inside))

    def run(self, *command):
        return subprocess.run(self._inside(command), env=self.variables, capture_output=True, text=True, timeout=120)

    @contextmanager
    def started(self, port):
        process = subprocess.Popen(self._inside(self.command), env=self.variables, stdout=subprocess.DEVNULL)
        try:
            while not _listens(port):
                assert process.poll() is None, "the container's command has ended"
                time.sleep(0.05)
            yield self
        finally:
            process.kill()
            process.wait()
            while _listens(port):
                time.sleep(0.02)

    def _inside(self, command):
        mounts = [word for path in SYSTEM for word in ("--ro-bind-try", path, path)]
        mounts += [word for inside, path in self._mounts.items() for word in ("--bind", path, inside)]
        apart = ["--bind", self.root, "/", "--dev", "/dev", *mounts, "--die-with-parent", "--chdir", self.folder]
        return [program("bwrap"), *apart, *command]

    def _follow(self, instruction, rest, context, scratch):
        match instruction, shlex.split(rest):
            case "FROM", [image]:
                assert image == "python:{}.{}-slim".format(*sys.version_info)
                venv.create(self.path("/venv"), symlinks=True)
            case "COPY", [source, target]:
                self.put(context / source, target)
            case "ADD", [archive, target]:  # one copy for all, as a layer is, so that it is compiled once
                self._mounts[target] = layer = scratch / sha256((context / archive).read_bytes()).hexdigest()
                if not layer.exists():
                    with tarfile.open(context / archive) as tar:
                        tar.extractall(layer, filter="data")
            case "RUN", ["pip", "install", "--no-cache-dir", "--requirement", listed]:
                [packages] = self.path("/venv").glob("lib/*/site-packages")
                for name in _brought_by(self.path(listed).read_text()):
                    (packages / name).symlink_to(PACKAGES / name)
            case "RUN", _:
                self.run("sh", "-c", rest).check_returncode()
            case "ENV", [pair]:
                self.variables.update([pair.split("=", 1)])
            case "WORKDIR", [folder]:
                self.path(folder).mkdir(exist_ok=True)
                self.folder = folder
            case "CMD", _:
                self.command = json.loads(rest)
            case _:
                raise AssertionError(f"not understood: {instruction} {rest}")


@cache
def _brought_by(requirements):
    wanted, seen, names = [Requirement(line) for line in requirements.splitlines()], set(), set()
    while wanted:
        each = wanted.pop()
        if (key := (each.name, *each.extras)) in seen:
            continue
        seen.add(key)
        found = distribution(each.name)
        names |= {line.split("/")[0].split(",")[0] for line in found.read_text("RECORD").splitlines()}
        for needed in map(Requirement, found.requires or ()):
            if not needed.marker or any(needed.marker.evaluate({"extra": extra}) for extra in ("", *each.extras)):
                wanted.append(needed)
    return names - {"..", "__pycache__"}


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
