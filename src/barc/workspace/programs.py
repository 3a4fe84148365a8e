"""What an installed program needs to find in a sandbox, where the folder around it is not there."""

import shutil
from collections.abc import Iterator
from pathlib import Path

INTERPRETERS = ("node", "python", "pypy", "ruby", "perl")


def needs_of(program: Path) -> Iterator[Path]:
    """The program first, then its interpreter, and what each loads."""
    yield program
    real = program.resolve()
    if (venv := program.parent.parent).joinpath("pyvenv.cfg").exists():
        yield venv
    yield from [above for above in real.parents if above.name == "node_modules"][-1:]
    libraries = real.parent.parent / "lib"
    if real.name.startswith(INTERPRETERS) and libraries.is_dir():
        yield libraries
    if (interpreter := _interpreter(real)) and interpreter.resolve() != real:
        yield from needs_of(interpreter)


def _interpreter(script: Path) -> Path | None:
    with script.open("rb") as file:
        line = file.readline(500)
    if not line.startswith(b"#!"):
        return None
    words = [word for word in line[2:].decode(errors="replace").split() if not word.startswith("-")]
    found = shutil.which(words[-1] if Path(words[0]).name == "env" else words[0]) if words else None
    return Path(found).absolute() if found else None
