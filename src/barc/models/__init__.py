"""The one door to language models. Pydantic AI and the vendors' SDKs are imported only by `connect`."""

from barc.models.client import Client, Completion, connect
from barc.models.faults import ContextFull, ProviderFault
from barc.models.spec import ModelSpec

__all__ = ["Client", "Completion", "ContextFull", "ModelSpec", "ProviderFault", "connect"]
