"""`python:MODULE:NAME`: the user's own Pydantic AI model, or a function that returns one."""

import sys
from contextlib import AsyncExitStack
from importlib import import_module
from pathlib import Path

from pydantic_ai.models import Model

from barc.errors import BarcError
from barc.models.spec import ModelSpec


def open_model(spec: ModelSpec, resources: AsyncExitStack) -> Model:
    module, _, name = spec.model.partition(":")
    if not (module and name):
        raise BarcError(f"model '{spec.name}': write python:MODULE:NAME.")
    # A console script, unlike `python -m`, does not look in the current folder.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        found = getattr(import_module(module), name)
        model = found() if callable(found) and not isinstance(found, Model) else found
    except Exception as error:
        raise BarcError(f"{spec.name} cannot be loaded: {type(error).__name__}: {spec.redact(str(error))}") from None
    if not isinstance(model, Model):
        raise BarcError(
            f"{spec.name} gives a {type(model).__name__}. It must be a pydantic_ai.models.Model, "
            "or a function without arguments that returns one."
        )
    return model
