"""barc inside Inspect. Its public names are in `barc.interop.inspect_tasks` and `barc.interop.inspect_log`."""

from importlib.util import find_spec

from barc.errors import BarcError

if find_spec("inspect_ai") is None:
    raise BarcError("Inspect needs barc's `inspect` extra. In a clone of barc: pip install '.[inspect]'")
