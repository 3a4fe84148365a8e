"""The named parts of the bundled suite, such as `quick`."""

from functools import cache

from barc.tasks.workplace import BUNDLED
from barc.world.source.yaml_text import read_yaml


@cache
def parts() -> dict[str, tuple[str, ...]]:
    """By name, the worlds and task ids that make up each."""
    return {name: tuple(members) for name, members in read_yaml(BUNDLED / "parts.yaml", BUNDLED).items()}
