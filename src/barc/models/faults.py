"""How a request can fail, short of a BarcError, which stops the run. No message holds a key."""


class ProviderFault(Exception):
    """The provider gave no usable response. Another request may fare better."""


class Transient(ProviderFault):
    """A fault that the same request may not meet again."""

    def __init__(self, message: str, *, busy: bool = False, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.busy = busy  # the server is there, and says to come back
        self.retry_after = retry_after


class ContextFull(Exception):
    """The conversation does not fit the model's context."""


class OutOfTime(Exception):
    """The model was still at work when the query's seconds ran out."""
