"""The office world, as it is or with a patch."""

from functools import cache
from pathlib import Path

import barc
from barc.world.source.build import build
from barc.world.source.patch import Patch, patched
from barc.world.source.source import read_source
from barc.world.source.yaml_text import parse_yaml

OFFICE = Path(__file__).parents[1] / "worlds" / "office"
BUNDLED = sorted(ledger.parent for ledger in (Path(barc.__file__).parent / "suite").glob("*/ledger.yaml"))


@cache
def source_of(folder):
    return read_source(folder, folder.name)


@cache
def world_of(patch="", folder=OFFICE):
    source = source_of(folder)
    return build(patched(source, Patch.read(parse_yaml(patch, "patch.yaml"))) if patch else source).world
