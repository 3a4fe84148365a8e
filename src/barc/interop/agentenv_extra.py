"""The one package that the `agentenv` extra adds."""

from importlib.util import find_spec

from barc.errors import BarcError

PROTOCOL = "agentenv-framework-protocol"


def need_protocol() -> None:
    if find_spec("agentenv_protocol") is None:
        raise BarcError("This needs barc's `agentenv` extra. In a clone of barc: pip install '.[agentenv]'")
