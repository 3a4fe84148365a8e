"""What a run asks of an agent."""

from typing import Protocol

from barc.attempt import Attempt


class Agent(Protocol):
    async def act(self, attempt: Attempt) -> None:
        """Work until `attempt.finish` or `attempt.stop` has been called.

        A BarcError ends the whole run, which can be resumed. Any other exception is barc's fault, and ends this try.
        """
